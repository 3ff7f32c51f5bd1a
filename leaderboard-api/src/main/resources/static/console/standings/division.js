// A player's seat in a league.

import { boardPath, find } from '../api.js';
import { number } from '../format/numbers.js';
import { cadenceOf } from '../format/words.js';
import { badge, link, muted } from '../ui/widgets.js';

const OUTCOMES = { promote: ['Goes up', 'success'], stay: ['Stays', ''], demote: ['Goes down', 'error'] };

export const outcomeBadge = ({ outcome }) => outcome && badge(...OUTCOMES[outcome]);

/** Null if the period has no league, or the player is not in it. */
export async function loadDivision(board, period, player) {
  if (!board.cadences[cadenceOf(period)]?.league) return null;
  return find(boardPath(board, 'periods', period, 'players', player, 'league'));
}

export function seat(board, { pending, period, division, entries }, player) {
  if (pending) return muted('Waiting for a division');
  const entry = entries.find((one) => one.player === player);
  return [
    `#${number(entry.rank)} of ${number(entries.length)} in `,
    link({ board: board.id, period, group: `league:${division}`, player }, division, { class: 'badge' }),
    outcomeBadge(entry),
  ];
}
