// Finds out who an id or a nickname stands for.

import { allBoards, boardPath, find, gamePath } from '../api.js';
import { loadDivision } from '../standings/division.js';
import { loadPrizes } from '../standings/prizes.js';
import { loadBan } from './ban.js';
import { loadHistory } from './history.js';

/** Their ids must fit in an address. */
const BOARDS_AT_ONCE = 50;

export const MOST_MATCHES = 50;

/** The player's current standings on the game's boards, each with its `board` (the definition) and `division`. */
async function acrossGame(home, player) {
  const boards = (await allBoards()).filter(({ game }) => game === home.game);
  const found = [];
  for (let start = 0; start < boards.length; start += BOARDS_AT_ONCE) {
    const ids = boards.slice(start, start + BOARDS_AT_ONCE).map(({ id }) => id);
    const reply = await find(gamePath(home, 'players', player), { boards: ids.join(), include: 'profile' });
    found.push(...(reply?.boards ?? []));
  }
  const standings = found.flatMap(({ board, periods }) =>
    periods.map((one) => ({ ...one, board: boards.find(({ id }) => id === board) })),
  );
  return Promise.all(
    standings.map(async (one) => {
      const division = await loadDivision(one.board, one.period, player);
      return { ...one, division, prizes: await loadPrizes(one.board, one.period, one.entry, division) };
    }),
  );
}

async function hasPast(board, player) {
  const [history, sent] = await Promise.all([
    loadHistory(board, player),
    find(boardPath(board, 'players', player, 'submissions'), { limit: 1 }),
  ]);
  return history.length > 0 || sent?.submissions.length > 0;
}

/** Gives {player, profile, ban, standings, known}. An id is not `known` if this board and the game's current periods have nothing under it. */
export async function loadPlayer(board, player) {
  const [own, ofGame, ban, standings] = await Promise.all([
    find(boardPath(board, 'players', player, 'profile')),
    find(gamePath(board, 'players', player, 'profile')),
    loadBan(board, player),
    acrossGame(board, player),
  ]);
  const profile = own ?? ofGame ?? standings.map(({ entry }) => entry.profile).find(Boolean);
  const known = Boolean(profile || ban || standings.length) || (await hasPast(board, player));
  return { player, profile, ban, standings, known };
}

/** The players of the board's game whose nickname starts with the text, each {player, profile}. */
export async function byNickname(board, text) {
  const reply = await find(gamePath(board, 'players'), { nickname: text, limit: MOST_MATCHES });
  // A player who has a profile on several boards may match more than once.
  return [...new Map(reply?.players.map((match) => [match.player, match])).values()];
}

/** Text that cannot be an id may still be a nickname. */
export const unlessInvalid = (problem) => (problem.status === 400 ? null : Promise.reject(problem));

/** The player with this id, if there is one, and then those with such a nickname. */
export async function searchPlayers(board, text) {
  const [exact, named] = await Promise.all([loadPlayer(board, text).catch(unlessInvalid), byNickname(board, text)]);
  return exact?.known ? [exact, ...named.filter(({ player }) => player !== text)] : named;
}
