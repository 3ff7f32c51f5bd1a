import { closeButton } from '../actions.js';
import { boardPath, get } from '../api.js';
import { number, time } from '../format.js';
import { href } from '../routes.js';
import { h } from '../ui/dom.js';
import { live } from '../ui/live.js';
import { empty, notice } from '../ui/states.js';
import { card, cursorPager, periodState, progress, table } from '../ui/widgets.js';

const MEANINGS = {
  open: 'Taking scores',
  closing: 'Ended; taking late scores',
  review: 'No more scores; bans still count',
  archived: 'Final and verified',
};

function status({ state, copied = 0, total, lastError }) {
  if (state !== 'sealed') return h('span', { class: 'muted' }, MEANINGS[state]);
  return [progress(copied, total, 'archived'), lastError && notice('error', lastError)];
}

function columns({ board, admin }) {
  const when = (instant) => (instant ? time(instant, board.timeZone) : '–');
  return [
    {
      title: 'Period',
      cell: ({ period }) => h('a', { class: 'strong', href: href({ board: board.id, period }) }, period),
    },
    { title: 'State', cell: periodState },
    { title: 'Progress', cell: status },
    { title: 'Starts', cell: ({ startsAt }) => when(startsAt) },
    { title: 'Ends', cell: ({ endsAt }) => when(endsAt) },
    { title: 'Players', kind: 'numeric', cell: ({ total }) => number(total) },
    admin && { title: 'Action', kind: 'action', cell: (period) => closeButton(board, period) },
  ];
}

export async function periodsTab(view) {
  const { board, route, signal } = view;
  const list = await live({
    signal,
    seconds: 2,
    load: () => get(boardPath(board.id, 'periods'), { limit: 25, cursor: route.cursor }),
    render: ({ periods, next }) => [
      periods.length
        ? table(columns(view), periods)
        : empty('No periods yet', 'A period is listed from its first score.'),
      cursorPager(route, next),
    ],
  });
  return card({ title: 'Periods', tools: h('small', {}, `Times in ${board.timeZone}`) }, list);
}
