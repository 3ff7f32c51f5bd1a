// All that is known of one player.

import { AuditCard } from '../admin/audit.js';
import { formatScore, number } from '../format/numbers.js';
import { nicknameOf } from '../format/words.js';
import { playerRoute } from '../routes.js';
import { isAdmin } from '../session.js';
import { seat } from '../standings/division.js';
import { groupLinks } from '../standings/entries.js';
import { prizeBadges } from '../standings/prizes.js';
import { offsetOf } from '../standings/standings.js';
import { shown, useLive } from '../ui/live.js';
import { empty } from '../ui/states.js';
import { table } from '../ui/table.js';
import { badge, buttons, card, facts, link, muted, padded, small, userText, userValue } from '../ui/widgets.js';
import { h } from '../view.js';
import { playerActions } from './actions.js';
import { banButton, banNotice } from './ban.js';
import { HistoryCard } from './history.js';
import { byNickname, loadPlayer } from './lookup.js';
import { matchesTable } from './search.js';
import { SubmissionsCard } from './submissions.js';

function ranksTable(current, { player, standings, ban }) {
  const rows = [
    ...standings,
    ...(ban?.entries ?? []).map((entry) => ({ board: current, period: entry.period, entry, hidden: true })),
  ].sort((a, b) => (b.board.id === current.id) - (a.board.id === current.id));
  if (!rows.length) return empty('No current ranks', 'The player has no entry in a current period of this game.');

  const periodLink = ({ board, period, entry }) =>
    link({ board: board.id, period, player, offset: entry.rank ? offsetOf(entry.rank) : null }, period);
  const rank = ({ entry, total, hidden }) =>
    entry.rank
      ? [`#${number(entry.rank)} `, muted(`of ${number(total)}`)]
      : muted(hidden ? 'Hidden by the ban' : 'Below the cut-off');
  const ifAny = (field, column) => rows.some(({ entry }) => entry[field]) && column;
  const columns = [
    { title: 'Board', kind: 'name', cell: ({ board }) => link(playerRoute(board.id, player), board.id) },
    { title: 'Period', kind: 'linked', cell: periodLink },
    { title: 'Rank', cell: rank },
    ifAny('groups', {
      title: 'Groups',
      kind: 'wraps',
      cell: ({ board, period, entry }) => groupLinks(board, period, entry),
    }),
    rows.some(({ division }) => division) && {
      title: 'League',
      cell: ({ board, division }) => division && seat(board, division, player),
    },
    rows.some(({ prizes }) => prizes?.length) && { title: 'Prize', cell: ({ prizes }) => prizeBadges(prizes) },
    { title: 'Score', kind: 'numeric score', cell: ({ board, entry }) => formatScore(entry.score, board) },
  ];
  return table(columns, rows, { keyOf: ({ board, period, hidden }) => `${board.id} ${period} ${hidden}` });
}

function profileCard({ player, profile, ban }) {
  const fields = Object.entries(profile ?? {}).map(([name, value]) => [name, userValue(value)]);
  const state = isAdmin()
    ? badge(ban ? 'Banned' : 'Not banned', ban ? 'error' : 'success')
    : muted('Only an admin key sees bans');
  // The profile is the player's own text, so it stands apart, where it cannot pass for one of the service's facts.
  return card(
    { title: 'Profile' },
    facts([
      ['Player id', userText(player)],
      ['Ban', state],
    ]),
    fields.length > 0 && [padded(small('As the game has set it')), facts(fields)],
  );
}

/** An id that nobody has is most often a nickname or a slip, so the players that it may stand for are offered. */
function Unknown({ board, who }) {
  const matches = useLive(() => byNickname(board, who.player), []).data ?? [];
  const text = [
    `${board.id} has nothing under “`,
    userText(who.player),
    '”.',
    matches.length > 0 && ' These players have such a nickname:',
  ];
  return card(
    {},
    empty('No player has this id', text, !matches.length && banButton(board, who, 'Ban this id in advance…')),
    matches.length > 0 && matchesTable(board, who.player, matches),
  );
}

function details(board, who) {
  const { player, profile, ban } = who;
  return h(
    'div',
    { class: 'stack' },
    h(
      'header',
      { class: 'toolbar' },
      h('h2', { class: 'subject' }, userText(nicknameOf(profile) ?? player)),
      buttons(playerActions(board, who)),
    ),
    ban && banNotice(board, ban),
    h('div', { class: 'halves' }, profileCard(who), h(HistoryCard, { board, player })),
    card({ title: 'Current ranks', tools: small(`On the boards of the game ${board.game}`) }, ranksTable(board, who)),
    h(SubmissionsCard, { board, player }),
    isAdmin() && h(AuditCard, { title: 'What admins have done', player, timeZone: board.timeZone }),
  );
}

function Player({ board, player }) {
  const live = useLive(() => loadPlayer(board, player), [], 5);
  return shown(live, (who) => (who.known ? details(board, who) : h(Unknown, { board, who })));
}

export const PlayerPage = ({ board, route: { player = '' } }) => h(Player, { board, player, key: player });
