import { boardPath } from '../api.js';
import { number } from '../format/numbers.js';
import { time } from '../format/times.js';
import { isAdmin } from '../session.js';
import { shownInPages, usePages } from '../ui/paging.js';
import { empty, notice } from '../ui/states.js';
import { table } from '../ui/table.js';
import { card, counted, link, muted, periodState, small } from '../ui/widgets.js';
import { periodAction } from './period-actions.js';

const MEANINGS = {
  open: 'Taking scores',
  closing: 'Ended; taking late scores',
  review: 'No more scores; bans still count',
  archived: 'Final and verified',
};

function status({ state, copied = 0, total, lastError }) {
  if (state !== 'sealed') return muted(MEANINGS[state]);
  return [
    counted(copied, total, 'archived'),
    lastError && notice('error', `The last attempt failed, and another follows. The ranks are safe. ${lastError}`),
  ];
}

export function PeriodsTab({ board }) {
  const pages = usePages(boardPath(board, 'periods'), { limit: 25 }, 'periods', 2);
  const when = (instant) => instant && time(instant, board.timeZone);
  const columns = [
    { title: 'Period', kind: 'name', cell: ({ period }) => link({ board: board.id, period }, period) },
    { title: 'State', cell: periodState },
    { title: 'Progress', kind: 'wraps', cell: status },
    { title: 'Starts', cell: ({ startsAt }) => when(startsAt) },
    { title: 'Ends', cell: ({ endsAt }) => when(endsAt) },
    { title: 'Players', kind: 'numeric', cell: ({ total }) => number(total) },
    isAdmin() && { title: 'Action', kind: 'action', cell: (period) => periodAction(board, period) },
  ];
  return card(
    { title: 'Periods', tools: small(`Times in ${board.timeZone}`) },
    shownInPages(
      pages,
      (periods) => table(columns, periods, { keyOf: ({ period }) => period }),
      empty('No periods yet', 'A period is listed from its first score.'),
    ),
  );
}
