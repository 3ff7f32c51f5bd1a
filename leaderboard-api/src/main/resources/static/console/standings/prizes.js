// All that a player wins in one period. A read gives only the prize of its own list, so each group is asked apart.

import { boardPath, find } from '../api.js';
import { cadenceOf } from '../format/words.js';
import { badge, userText } from '../ui/widgets.js';

/**
 * Gives [{name, within}], where `within` is absent for the list that the entry came from.
 *
 * @param division the player's, if the period has a league
 */
export async function loadPrizes(board, period, entry, division) {
  const rewards = board.cadences[cadenceOf(period)]?.rewards ?? [];
  const inGroups = Object.entries(entry.groups ?? {})
    .filter(([kind]) => rewards.some(({ per }) => per === kind))
    .map(async ([kind, value]) => {
      const standing = await find(boardPath(board, 'periods', period, 'players', entry.player), {
        group: `${kind}:${value}`,
      });
      return { name: standing?.entry.reward, within: value };
    });
  const seated = division?.entries?.find(({ player }) => player === entry.player);
  const prizes = [{ name: entry.reward }, ...(await Promise.all(inGroups)), { name: seated?.reward, within: 'the division' }];
  return prizes.filter(({ name }, index) => name && prizes.findIndex((other) => other.name === name) === index);
}

export const prizeBadges = (prizes = []) =>
  prizes.length > 0 && prizes.map(({ name, within }) => badge([userText(name), within && [' in ', userText(within)]], 'prize'));
