// One player's place in the period on show, with all that decides it.

import { boardPath, find } from '../api.js';
import { formatScore, number } from '../format/numbers.js';
import { exactTime } from '../format/times.js';
import { nicknameOf } from '../format/words.js';
import { banButton, banNotice, loadBan } from '../players/ban.js';
import { playerRoute } from '../routes.js';
import { isAdmin } from '../session.js';
import { shown, useLive } from '../ui/live.js';
import { empty } from '../ui/states.js';
import { buttons, card, facts, link, padded, small, userText, userValue } from '../ui/widgets.js';
import { h } from '../view.js';
import { loadDivision, seat } from './division.js';
import { entriesTable, groupLinks, scoreParts } from './entries.js';
import { loadPrizes, prizeBadges } from './prizes.js';

const TIE_TIMES = { reached: 'Score reached', joined: 'Joined the period', given: 'Tie time' };

async function loadPlace({ board, period, group, route: { player } }) {
  const target = boardPath(board, 'periods', period, 'players', player);
  const [standing, ban, division] = await Promise.all([
    find(target, { around: 2, include: 'profile,metadata', group }),
    loadBan(board, player),
    loadDivision(board, period, player),
  ]);
  const prizes = standing && (await loadPrizes(board, period, standing.entry, division));
  return { standing, ban, division, prizes };
}

function explanation({ board, period }, entry, division, prizes) {
  const groups = groupLinks(board, period, entry);
  return facts([
    ['Score', formatScore(entry.score, board)],
    ...scoreParts(board).map(({ title, cell }) => [title, cell(entry)]),
    [TIE_TIMES[board.tieBreak], [exactTime(entry.tieTime, board.timeZone), small('The earlier time wins a tie')]],
    ['Prize', prizeBadges(prizes)],
    ['Groups', groups.length > 0 && groups],
    ['League', division && seat(board, division, entry.player)],
    ['Metadata', entry.metadata && userValue(entry.metadata)],
  ]);
}

function position({ entry, total, beatsPercent }) {
  const parts = entry.rank
    ? [h('strong', {}, `#${number(entry.rank)}`), ` of ${number(total)}, ahead of ${number(beatsPercent)}%`]
    : [h('strong', {}, 'Below the cut-off'), ' until the archive ranks everyone'];
  return h('p', { class: 'position' }, parts);
}

function place(view, { standing, ban, division, prizes }) {
  const why = isAdmin()
    ? 'The player has no score in it.'
    : 'The player has no score in it, or is banned. Only an admin key sees bans.';
  const isCurrent = ({ player }) => player === view.route.player;
  return [
    ban && padded(banNotice(view.board, ban)),
    !standing && !ban && empty('Not in this list', why),
    standing && [position(standing), explanation(view, standing.entry, division, prizes)],
    standing?.neighbours && entriesTable(view, { entries: standing.neighbours }, { isCurrent, brief: true }),
  ];
}

export function PlayerCard(view) {
  const { board, route } = view;
  const live = useLive(() => loadPlace(view), [], 2);
  const { standing, ban } = live.data ?? {};
  const tools = buttons(
    link(playerRoute(board.id, route.player), 'Player page', { class: 'button' }),
    standing && !ban && banButton(board, standing.entry),
    link({ ...route, player: null }, '×', {
      class: 'button',
      'aria-label': 'Hide player',
      'aria-keyshortcuts': 'Escape',
    }),
  );
  const title = userText(nicknameOf(standing?.entry.profile) ?? route.player);
  return card(
    { title, tools },
    shown(live, (data) => place(view, data)),
  );
}
