import { formatScore, number } from '../format/numbers.js';
import { nicknameOf } from '../format/words.js';
import { table } from '../ui/table.js';
import { badge, link, unseen, userText } from '../ui/widgets.js';
import { h } from '../view.js';
import { outcomeBadge } from './division.js';

const rankOf = ({ rank }) => h('span', { class: rank <= 3 ? `medal place-${rank}` : '' }, number(rank));

function movementOf({ movement }) {
  if (movement === undefined) return h('small', {}, 'new');
  if (movement === 0) return unseen('unchanged');
  const [direction, arrow] = movement > 0 ? ['up', '▲'] : ['down', '▼'];
  return h(
    'small',
    { class: direction },
    h('span', { 'aria-hidden': true }, arrow),
    unseen(direction),
    number(Math.abs(movement)),
  );
}

/** An id as a link, with the nickname beside it. */
export function playerName({ player, profile }, route) {
  const nickname = nicknameOf(profile);
  return [link(route, userText(player)), nickname && [' ', h('span', { class: 'nickname' }, userText(nickname))]];
}

/** Links to the standings of each group that an entry is in. */
export function groupLinks(board, period, { groups = {} }) {
  return Object.entries(groups).map(([name, value]) =>
    link({ board: board.id, period, group: `${name}:${value}` }, userText(value), {
      class: 'badge',
      title: name,
      'aria-label': `${name} ${value}`,
    }),
  );
}

/** The parts of a score, each {title, cell(entry)}. */
export function scoreParts(board) {
  return [
    ...(board.components ?? []).map((name) => ({
      title: name,
      cell: ({ components }) => formatScore(components?.[name] ?? board.missingComponent, board),
    })),
    ...(board.subscores ?? []).map(({ name }) => ({
      title: name,
      cell: ({ subscores }) => number(subscores?.[name] ?? 0),
    })),
  ];
}

/** A page of entries, each linking to its player's card. `brief` leaves out all but the rank, name and score. */
export function entriesTable({ board, route }, { period, entries, movementSince }, { isCurrent, brief }) {
  const ifAny = (field, column) => !brief && entries.some((entry) => entry[field]) && column;
  const columns = [
    { title: 'Rank', kind: 'rank', cell: rankOf },
    movementSince && { title: 'Change', kind: 'movement', cell: movementOf },
    {
      title: 'Player',
      kind: 'name',
      cell: (entry) => playerName(entry, { ...route, rank: null, player: entry.player }),
    },
    ifAny('groups', { title: 'Groups', kind: 'detail wraps', cell: (entry) => groupLinks(board, period, entry) }),
    ifAny('outcome', {
      title: 'League',
      kind: 'detail',
      cell: outcomeBadge,
    }),
    ifAny('reward', {
      title: 'Prize',
      kind: 'detail',
      cell: ({ reward }) => reward && badge(userText(reward), 'prize'),
    }),
    { title: 'Score', kind: 'numeric score', cell: ({ score }) => formatScore(score, board) },
    ...(brief ? [] : scoreParts(board).map((part) => ({ ...part, kind: 'numeric part' }))),
  ];
  return table(columns, entries, { kind: 'ranking', keyOf: ({ player }) => player, isCurrent });
}

/** A page of the groups of one name, ranked by their totals. */
export function totalsTable({ board, route }, { period, entries }) {
  const members = ({ group }) => link({ board: board.id, period, group: `${route.totals}:${group}` }, userText(group));
  const columns = [
    { title: 'Rank', kind: 'rank', cell: rankOf },
    { title: 'Group', kind: 'name', cell: members },
    { title: 'Players', kind: 'numeric part', cell: ({ players }) => number(players) },
    { title: 'Total', kind: 'numeric score', cell: ({ score }) => formatScore(score, board) },
  ];
  const isCurrent = ({ rank }) => rank === Number(route.rank);
  return table(columns, entries, { kind: 'ranking', keyOf: ({ group }) => group, isCurrent });
}
