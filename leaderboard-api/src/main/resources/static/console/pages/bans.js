import { confirmBan, confirmLiftingBan } from '../actions.js';
import { boardPath, get } from '../api.js';
import { h } from '../ui/dom.js';
import { quickInput } from '../ui/forms.js';
import { live } from '../ui/live.js';
import { empty } from '../ui/states.js';
import { card, cursorPager, table, userText } from '../ui/widgets.js';

export async function bansTab({ board, route, signal }) {
  const lift = ({ player }) =>
    h(
      'button',
      { 'aria-label': `Lift the ban on ${player}`, onclick: () => confirmLiftingBan(board, player) },
      'Lift ban…',
    );
  const columns = [
    { title: 'Player', cell: ({ player }) => userText(player) },
    { title: 'Action', kind: 'action', cell: lift },
  ];
  const list = await live({
    signal,
    seconds: 10,
    load: () => get(boardPath(board.id, 'bans'), { limit: 50, cursor: route.cursor }),
    render: ({ bans, next }) => [
      bans.length
        ? table(columns, bans)
        : empty('Nobody is banned', 'Ban a player from the standings, or by id above.'),
      cursorPager(route, next),
    ],
  });
  const onEnter = (player) => player && confirmBan(board, player);
  return card(
    {
      title: 'Banned players',
      tools: quickInput({ name: 'player', label: 'Ban a player by id', shortcut: '/', onEnter }),
    },
    list,
  );
}
