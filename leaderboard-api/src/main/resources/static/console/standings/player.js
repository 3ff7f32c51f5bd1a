import { confirmBan } from '../actions.js';
import { boardPath, get } from '../api.js';
import { formatScore, number } from '../format.js';
import { href } from '../routes.js';
import { h } from '../ui/dom.js';
import { live } from '../ui/live.js';
import { empty } from '../ui/states.js';
import { card, userText } from '../ui/widgets.js';
import { entriesTable } from './entries.js';
import { historyCard } from './history.js';

async function standing({ board, period, route }) {
  try {
    return await get(boardPath(board.id, 'periods', period, 'players', route.player), {
      around: 2,
      include: 'profile',
    });
  } catch (problem) {
    if (problem.code === 'player-not-found') return {};
    throw problem;
  }
}

function position(view, { entry, total, beatsPercent, neighbours }) {
  if (!entry) return empty('Not in this period', 'Ids must match exactly, and banned players are hidden.');
  if (entry.rank === null) {
    return empty(
      'Below the cut-off',
      `A score of ${formatScore(entry.score, view.board)} is kept, and will be ranked in the archive.`,
    );
  }
  return [
    h(
      'p',
      { class: 'position' },
      h('strong', {}, `#${number(entry.rank)}`),
      ` of ${number(total)}, ahead of ${number(beatsPercent)}%`,
    ),
    entriesTable(view, neighbours, { isCurrent: ({ player }) => player === entry.player }),
  ];
}

/** The searched player's place among their neighbours, and their rank history. */
export async function playerCards(view) {
  const { board, admin, route, signal } = view;
  const [place, history] = await Promise.all([
    live({ signal, seconds: 2, load: () => standing(view), render: (reply) => position(view, reply) }),
    historyCard(view),
  ]);
  const tools = [
    admin && h('button', { class: 'danger', onclick: () => confirmBan(board, route.player) }, 'Ban…'),
    h(
      'a',
      {
        class: 'button',
        href: href({ ...route, player: null }),
        'aria-label': 'Hide player',
        'aria-keyshortcuts': 'Escape',
      },
      '×',
    ),
  ];
  return [card({ title: userText(route.player), tools }, place), history];
}
