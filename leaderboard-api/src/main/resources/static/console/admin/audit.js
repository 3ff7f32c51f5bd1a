import { path } from '../api.js';
import { count } from '../format/numbers.js';
import { time } from '../format/times.js';
import { go, playerRoute } from '../routes.js';
import { changedFacts } from '../settings/sentences.js';
import { shownInPages, usePages } from '../ui/paging.js';
import { QuickInput } from '../ui/quick-input.js';
import { empty } from '../ui/states.js';
import { table } from '../ui/table.js';
import { badge, buttons, card, link, pageHeader, small, userText } from '../ui/widgets.js';
import { h } from '../view.js';

/** What each operation did, given its record's `request` and `changes`. */
const ACTIONS = {
  putBoard: (request) => (request.apply ? 'Applied a definition' : 'Created the board'),
  patchBoard: () => 'Changed the definition',
  deleteBoard: () => 'Deleted the board',
  closePeriod: ({ period }) => `Closed ${period}`,
  amend: ({ period }, { revision }) => `Amended ${period}${revision ? `, revision ${revision}` : ''}`,
  voidSubmissions: (_, { voided }) => `Voided ${voided === undefined ? 'submissions' : count(voided, 'submission')}`,
  importScores: (_, { rows }) => `Imported ${rows === undefined ? 'a file' : count(rows, 'row')}`,
  ban: () => 'Banned',
  liftBan: () => 'Lifted the ban',
  banFromGame: () => 'Banned from the game',
  liftGameBan: () => 'Lifted the ban from the game',
  removePlayer: () => 'Removed the entries',
  erase: () => 'Erased a player',
  eraseFromGame: () => 'Erased a player from the game',
  createKey: ({ name, role }) => `Made the ${role} key ${name}`,
  revokeKey: ({ name }) => `Revoked the key ${name}`,
  takeSnapshot: () => 'Took a snapshot',
  verifyBoard: () => 'Verified the board',
  trim: () => 'Trimmed the board',
  acceptLoss: () => 'Accepted a loss of data',
};

function whatHappened({ action, request = {}, changes = {}, finished }, timeZone) {
  const settings = Array.isArray(changes) ? changedFacts(changes) : [];
  return [
    ACTIONS[action]?.(request, changes) ?? action,
    !finished && [' ', badge('outcome unknown', 'warning')],
    request.until && small(`Until ${time(request.until, timeZone)}`),
    settings.map(({ label, from, to }) => small(`${label}: `, from && [h('s', {}, from), ' '], to)),
  ];
}

/** The records of one board, one player, both or neither. */
export function AuditCard({ title, tools, board, player, timeZone }) {
  const pages = usePages(path('audit'), { board, player, limit: 25 }, 'records', 10);
  const where = (record) =>
    record.board ? link({ board: record.board }, record.board) : record.game && `Game ${record.game}`;
  const whom = (record) =>
    record.player &&
    (record.board ? link(playerRoute(record.board, record.player), userText(record.player)) : userText(record.player));
  const columns = [
    { title: `When (${timeZone})`, cell: ({ at }) => time(at, timeZone) },
    { title: 'Key', cell: ({ key }) => key },
    { title: 'Action', kind: 'lines wraps', cell: (record) => whatHappened(record, timeZone) },
    !board && { title: 'Board', kind: 'linked wraps', cell: where },
    !player && { title: 'Player', kind: 'linked wraps', cell: whom },
    { title: 'Reason', kind: 'wraps', cell: ({ reason }) => reason && userText(reason) },
  ];
  const keyOf = (record) => `${record.at} ${record.action} ${record.player}`;
  return card(
    { title, tools },
    shownInPages(
      pages,
      (records) => table(columns, records, { keyOf }),
      empty('No records', 'Each change that an admin key makes is listed here.'),
      { shortcuts: Boolean(tools) },
    ),
  );
}

const filter = (route, name, label) =>
  h(QuickInput, { name, label, value: route[name], onEnter: (text) => go({ ...route, [name]: text || null }) });

export function AuditTab({ board, route }) {
  const tools = filter(route, 'player', 'Filter by player id');
  return h(AuditCard, { title: 'Audit trail', tools, board: board.id, player: route.player, timeZone: board.timeZone });
}

export function AuditPage({ route }) {
  const tools = buttons(filter(route, 'of', 'Filter by board'), filter(route, 'player', 'Filter by player id'));
  return [
    pageHeader('Audit trail'),
    h(AuditCard, { title: 'What admins have changed', tools, board: route.of, player: route.player, timeZone: 'UTC' }),
  ];
}
