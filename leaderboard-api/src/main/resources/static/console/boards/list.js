import { allBoards } from '../api.js';
import { count, number } from '../format/numbers.js';
import { CADENCES, cadencesOf, OPERATORS, ORDERS } from '../format/words.js';
import { go } from '../routes.js';
import { isAdmin } from '../session.js';
import { shown, useLive } from '../ui/live.js';
import { QuickInput } from '../ui/quick-input.js';
import { empty } from '../ui/states.js';
import { table } from '../ui/table.js';
import { badge, card, link, pageHeader } from '../ui/widgets.js';
import { h, useState } from '../view.js';

const MOST_SHOWN = 100;

const COLUMNS = [
  { title: 'Board', kind: 'name', cell: ({ id }) => link({ board: id }, id) },
  { title: 'Game', kind: 'wraps', cell: ({ game }) => game },
  { title: 'Order', cell: ({ order }) => ORDERS[order] },
  { title: 'Scoring', cell: ({ operator }) => OPERATORS[operator] },
  { title: 'Periods', kind: 'wraps', cell: (board) => cadencesOf(board).map((one) => badge(CADENCES[one].name)) },
  { title: 'Time zone', cell: ({ timeZone }) => timeZone },
];

function list(boards, matching) {
  if (!boards.length) {
    return empty(
      'No boards yet',
      'A board ranks players by score, for all time and by day, week or month. This key sees none.',
    );
  }
  if (!matching.length) return empty('No board matches', 'The filter looks at the ids of boards and games.');
  const rest = matching.length - MOST_SHOWN;
  return [
    table(COLUMNS, matching.slice(0, MOST_SHOWN), { keyOf: ({ id }) => id }),
    rest > 0 && h('p', { class: 'pager muted' }, `And ${number(rest)} more. Filter to find one.`),
  ];
}

export function BoardsPage() {
  const boards = useLive(allBoards, [], 30);
  const [filter, setFilter] = useState('');
  const matching = boards.data?.filter(({ id, game }) => id.includes(filter) || game.includes(filter)) ?? [];
  const tools = h(QuickInput, {
    name: 'filter',
    label: 'Filter boards',
    shortcut: '/',
    onText: (text) => setFilter(text.toLowerCase()),
    onEnter: () => matching[0] && go({ board: matching[0].id }),
  });
  return [
    pageHeader('Boards', isAdmin() && link({ page: 'new' }, 'New board', { class: 'button primary' })),
    card(
      { title: boards.data ? count(boards.data.length, 'board') : 'Boards', tools },
      shown(boards, (all) => list(all, matching)),
    ),
  ];
}
