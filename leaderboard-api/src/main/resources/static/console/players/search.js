import { playerRoute, redirect } from '../routes.js';
import { isAdmin } from '../session.js';
import { playerName } from '../standings/entries.js';
import { shown, useLive } from '../ui/live.js';
import { empty } from '../ui/states.js';
import { table } from '../ui/table.js';
import { card, link, muted, small, userText } from '../ui/widgets.js';
import { h, useLayoutEffect } from '../view.js';
import { MOST_MATCHES, searchPlayers } from './lookup.js';

export function matchesTable(board, text, matches) {
  const columns = [
    { title: 'Player', kind: 'name', cell: (match) => playerName(match, playerRoute(board.id, match.player)) },
    { title: 'Found by', cell: ({ player }) => muted(player === text ? 'Id' : 'Nickname') },
  ];
  return table(columns, matches, { keyOf: ({ player }) => player });
}

function Results({ board, text }) {
  const live = useLive(() => searchPlayers(board, text), []);
  const matches = live.data;
  useLayoutEffect(() => {
    if (matches?.length === 1 && matches[0].player === text) redirect(playerRoute(board.id, matches[0].player));
  }, [matches]);
  const none = empty(
    'No player found',
    'An id must match exactly. A nickname is found by its start, in any case.',
    isAdmin() && link(playerRoute(board.id, text), 'Open this id anyway', { class: 'button' }),
  );
  return card(
    {
      title: ['Players for “', userText(text), '”'],
      tools: matches?.length >= MOST_MATCHES && small('There may be more; type more of the nickname'),
    },
    shown(live, () => (matches.length ? matchesTable(board, text, matches) : none)),
  );
}

export function SearchPage({ board, route: { search } }) {
  useLayoutEffect(() => {
    if (!search) document.querySelector('[name=search]').focus();
  }, []);
  if (search) return h(Results, { board, text: search, key: search });
  const scope = `Type an id or the start of a nickname above, and press Enter. The search covers the game “${board.game}”.`;
  return card({}, empty('Find a player', scope));
}
