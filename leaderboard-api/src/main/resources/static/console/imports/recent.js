import { boardPath } from '../api.js';
import { openVoid } from '../corrections/void.js';
import { number } from '../format/numbers.js';
import { time } from '../format/times.js';
import { shownInPages, usePages } from '../ui/paging.js';
import { empty } from '../ui/states.js';
import { table } from '../ui/table.js';
import { badge, button, card, counted, small } from '../ui/widgets.js';

export function RecentImports({ board }) {
  const pages = usePages(boardPath(board, 'imports'), { limit: 10 }, 'imports', 1);
  const started = ({ startedAt }) => time(startedAt, board.timeZone);
  const undo = (run) =>
    button('Void…', () => openVoid(board, `Void the import of ${started(run)}?`, { import: run.id }), {
      class: 'danger',
      'aria-label': `Void the import of ${started(run)}`,
    });
  const columns = [
    { title: 'Started', cell: started },
    {
      title: 'State',
      cell: ({ state }) => (state === 'done' ? badge('done', 'success') : badge('unfinished', 'warning')),
    },
    { title: 'Rows', cell: ({ processed, rows }) => counted(processed, rows, 'rows') },
    { title: 'Too late for a period', kind: 'numeric', cell: ({ closed }) => number(closed) },
    { title: 'Rejected', kind: 'numeric', cell: ({ rejected }) => number(rejected) },
    { title: 'Action', kind: 'action', cell: undo },
  ];
  return card(
    {
      title: 'Recent imports',
      tools: small('To finish one that has stopped, import its file again with the same choices'),
    },
    shownInPages(
      pages,
      (imports) => table(columns, imports, { keyOf: ({ id }) => id }),
      empty('No recent imports', 'An import and its progress appear here once it starts.'),
    ),
  );
}
