import { boardPath, get, upload } from '../api.js';
import { OPERATORS, count, number, time } from '../format.js';
import { toast } from '../ui/dialogs.js';
import { h, swap } from '../ui/dom.js';
import { checkbox, field, form, input, select, submitButton } from '../ui/forms.js';
import { live } from '../ui/live.js';
import { empty, notice } from '../ui/states.js';
import { badge, card, cursorPager, padded, progress, table } from '../ui/widgets.js';

const COLUMN_NAMES = { player: 'Player column', score: 'Score column', at: 'Time column' };

/** What the service asks for when a file can be read in two ways. */
const READINGS = {
  dates: ['Dates', { dmy: 'Day first', mdy: 'Month first' }],
  decimal: ['Decimal mark', { point: 'Point', comma: 'Comma' }],
  escaped: ['Escaped ids', { true: "Yes: '=a is =a", false: 'No: as written' }],
};

const TYPES = {
  ndjson: 'application/x-ndjson',
  jsonl: 'application/x-ndjson',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

function outcome({ rows, duplicate, closed, rejected, skipped }) {
  if (duplicate) return notice('warning', `This file was imported before. Its ${count(rows, 'row')} counted once.`);
  return notice(
    closed || rejected ? 'warning' : 'success',
    `Read ${count(rows, 'row')}.`,
    skipped > 0 && ` ${number(skipped)} more had no score.`,
    closed > 0 && ` ${number(closed)} came too late for a period.`,
    rejected > 0 && ` ${number(rejected)} rejected: a banned player, or a sum out of range.`,
  );
}

function uploading(share) {
  const sending = share < 1;
  const text = sending ? `Uploading: ${Math.floor(share * 100)}%` : 'Checking every row, then applying them…';
  return h(
    'div',
    { class: 'progress' },
    h('progress', { value: sending && share, 'aria-label': text }),
    h('small', {}, text),
  );
}

function importForm(board) {
  const status = h('div', { role: 'status' });

  async function submit(values) {
    const { file, ...query } = Object.fromEntries(values);
    const contentType = TYPES[file.name.split('.').pop().toLowerCase()] ?? 'text/csv';
    const onProgress = (share) => swap(status, uploading(share));
    onProgress(0);
    try {
      swap(status, outcome(await upload(boardPath(board.id, 'imports'), { query, file, contentType, onProgress })));
      if (!status.isConnected) toast(`Imported ${file.name}`);
    } catch (error) {
      swap(status);
      if (!status.isConnected) toast(`The import of ${file.name} stopped. ${error.message}`);
      throw error;
    }
  }

  return form(
    { submit, buttons: submitButton('Import file') },
    field(
      'File',
      input('file', { type: 'file', required: true, accept: '.csv,.tsv,.txt,.xlsx,.ndjson,.jsonl' }),
      'CSV, .xlsx or NDJSON. The whole file is checked first, and sending it twice never adds its scores twice.',
    ),
    field('Scoring', select('operator', { '': 'Choose…', ...OPERATORS }, { required: true })),
    h(
      'div',
      { class: 'fields' },
      Object.entries(COLUMN_NAMES).map(([name, label]) => field(label, input(name, { placeholder: name }))),
    ),
    'alltime' in board.cadences &&
      checkbox('cadences', 'Write to all time only (for a file with no time column)', { value: 'alltime' }),
    h(
      'div',
      { class: 'fields' },
      Object.entries(READINGS).map(([name, [label, choices]]) =>
        field(label, select(name, { '': 'Refuse if unclear', ...choices })),
      ),
    ),
    status,
  );
}

export async function importTab({ board, route, signal }) {
  const columns = [
    { title: 'Started', cell: ({ startedAt }) => time(startedAt, board.timeZone) },
    { title: 'State', cell: ({ state }) => badge(state, state) },
    { title: 'Rows', cell: ({ processed, rows }) => progress(processed, rows, 'rows') },
    { title: 'Late', kind: 'numeric', cell: ({ closed }) => number(closed) },
    { title: 'Rejected', kind: 'numeric', cell: ({ rejected }) => number(rejected) },
  ];
  const recent = await live({
    signal,
    seconds: 1,
    load: () => get(boardPath(board.id, 'imports'), { limit: 10, cursor: route.cursor }),
    render: ({ imports, next }) => [
      imports.length
        ? table(columns, imports)
        : empty('No recent imports', 'An import and its progress appear here once it starts.'),
      cursorPager(route, next),
    ],
  });
  return h(
    'div',
    { class: 'halves' },
    card({ title: 'Import scores' }, padded(importForm(board))),
    card({ title: 'Recent imports' }, recent),
  );
}
