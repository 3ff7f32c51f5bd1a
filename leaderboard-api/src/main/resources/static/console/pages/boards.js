import { get, isAdmin } from '../api.js';
import { CADENCES, OPERATORS, ORDERS, cadencesOf, count, number } from '../format.js';
import { go, href } from '../routes.js';
import { h, swap } from '../ui/dom.js';
import { quickInput } from '../ui/forms.js';
import { empty } from '../ui/states.js';
import { badge, card, table } from '../ui/widgets.js';

const MOST_SHOWN = 100;

const COLUMNS = [
  { title: 'Board', cell: ({ id }) => h('a', { class: 'strong', href: href({ board: id }) }, id) },
  { title: 'Order', cell: ({ order }) => ORDERS[order] },
  { title: 'Scoring', cell: ({ operator }) => OPERATORS[operator] },
  { title: 'Cadences', cell: (board) => cadencesOf(board).map((cadence) => badge(CADENCES[cadence].name)) },
  { title: 'Time zone', cell: ({ timeZone }) => timeZone },
  { title: 'Shards', kind: 'numeric', cell: ({ shards }) => shards },
];

/** The API has no search, so the filter needs them all. */
async function allBoards(cursor) {
  const { boards, next } = await get('/v1/boards', { limit: 1000, cursor });
  return next ? [...boards, ...(await allBoards(next))] : boards;
}

function list(boards) {
  if (!boards.length) return empty('No board matches', 'The filter looks at board ids.');
  const rest = boards.length - MOST_SHOWN;
  return [
    table(COLUMNS, boards.slice(0, MOST_SHOWN)),
    rest > 0 && h('p', { class: 'pager muted' }, `And ${number(rest)} more. Filter to find one.`),
  ];
}

function filteredList(boards) {
  const matching = (text) => boards.filter(({ id }) => id.includes(text.trim().toLowerCase()));
  const results = h('div', {}, list(boards));
  const filter = quickInput({
    name: 'filter',
    label: 'Filter boards',
    shortcut: '/',
    oninput: ({ target }) => swap(results, list(matching(target.value))),
    onEnter(text) {
      const [first] = matching(text);
      if (first) go({ board: first.id });
    },
  });
  return card({ title: count(boards.length, 'board'), tools: filter }, results);
}

export async function boardsPage() {
  const boards = await allBoards();
  const mayCreate = !boards.length || (await isAdmin(boards[0].id));
  const create = h('a', { class: 'button primary', href: href({ page: 'new' }) }, 'New board');
  return [
    h('header', { class: 'page-header' }, h('h1', {}, 'Boards'), mayCreate && create),
    boards.length
      ? filteredList(boards)
      : card(
          {},
          empty(
            'No boards yet',
            'A board ranks players by score, for all time and by day, week or month. This key sees none.',
          ),
        ),
  ];
}
