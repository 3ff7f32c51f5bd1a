import { boardPath, get } from '../api.js';
import { OPERATORS } from '../format/words.js';
import { currentPeriods } from '../standings/periods.js';
import { checkField, field, fieldGroup, fieldRow, selectField, textField } from '../ui/fields.js';
import { h } from '../view.js';
import { BY_TIME, CHARSETS, columnsOf, LABELS, NO_COLUMN, READINGS } from './choices.js';
import { formatOf } from './file.js';
import { repeatKey } from './repeats.js';

const LINES_SHOWN = 4;
const WORKBOOK_COLUMNS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** The periods that take scores, as [full name, label]. A full name means the same when a file is sent again tomorrow. */
export async function openPeriods(board) {
  const [current, { periods }] = await Promise.all([
    currentPeriods(board),
    get(boardPath(board, 'periods'), { limit: 200 }),
  ]);
  const stateOf = new Map(periods.map(({ period, state }) => [period, state]));
  return [
    ...Object.entries(current)
      .filter(([period]) => (stateOf.get(period) ?? 'open') === 'open')
      .map(([period, label]) => [period, period === 'alltime' ? label : `${label} (${period})`]),
    ...periods
      .filter(({ state }) => state === 'closing')
      .map(({ period }) => [period, `${period}, taking late scores`]),
  ];
}

function fileField(form) {
  // The input is emptied, so that it reports the same file again once that has been edited.
  function onChange({ target }) {
    const [file] = target.files;
    target.value = '';
    if (!file) return;
    form.set('file', file);
    form.set('again', '');
    if (formatOf(file) === 'ndjson') form.set('columns', false);
  }
  return field(form, 'file', LABELS.file, 'CSV, an Excel workbook or NDJSON.', (ties) =>
    h(
      'div',
      { class: 'file' },
      h('input', { ...ties, type: 'file', accept: '.csv,.tsv,.txt,.xlsx,.ndjson,.jsonl', onChange }),
      h('span', { class: 'button', 'aria-hidden': true }, 'Choose a file…'),
      h('span', { id: 'file-name', role: 'status' }, form.values.file?.name ?? 'or drop it here'),
    ),
  );
}

function columnField(form, { parameter, label, name }, format, headings) {
  const numbered = form.values.columns;
  const isSubscore = parameter.startsWith('subscores.');
  const none = isSubscore ? [[NO_COLUMN, 'Not in the file']] : [];
  if (numbered) {
    const labels = format === 'xlsx' ? WORKBOOK_COLUMNS : headings.map((cell, index) => `${index + 1}: ${cell}`);
    return selectField(form, name, label, [['', 'None'], ...labels.map((text, index) => [index + 1, text]), ...none]);
  }
  const usual = parameter.replace(/^(subscores|groups)\./, '');
  if (format !== 'xlsx') {
    // A heading that was chosen for an earlier file stays on show, since it is still sent.
    const offered = [...new Set([...headings, form.get(name)])].filter((heading) => heading && heading !== NO_COLUMN);
    return selectField(form, name, label, [
      ['', `Headed “${usual}”`],
      ...offered.map((heading) => [heading, heading]),
      ...none,
    ]);
  }
  const absent = form.get(name) === NO_COLUMN;
  const onChange = ({ target }) => form.set(name, target.checked ? NO_COLUMN : '');
  return h(
    'div',
    {},
    textField(form, name, label, { placeholder: usual, ...(absent && { disabled: true, value: '' }) }),
    isSubscore && checkField(form, `${name}:none`, 'Not in the file', { checked: absent, onChange }),
  );
}

function contentFields(form, board, { lines, headings }) {
  const format = formatOf(form.values.file);
  const columns = columnsOf(board, form.values.period);
  function onChange({ target }) {
    form.set('columns', target.checked);
    columnsOf(board).forEach(({ name }) => form.set(name, ''));
  }
  const readings = Object.entries(READINGS).filter(([name]) => name !== 'separator' || format === 'csv');
  return [
    format === 'xlsx'
      ? textField(form, 'sheet', LABELS.sheet, { placeholder: 'The first' })
      : selectField(form, 'charset', LABELS.charset, CHARSETS),
    lines.length > 0 &&
      h('pre', { class: 'peek', 'aria-label': 'The first lines' }, lines.slice(0, LINES_SHOWN).join('\n')),
    fieldGroup(
      form,
      'headings',
      'Columns',
      format !== 'ndjson' && checkField(form, 'columns', LABELS.columns, { onChange }),
      fieldRow(columns.map((column) => columnField(form, column, format, headings))),
    ),
    h(
      'details',
      {},
      h('summary', {}, 'If the file can be read in two ways'),
      fieldRow(
        readings.map(([name, [label, choices]]) => selectField(form, name, label, { '': 'Ask me', ...choices })),
      ),
    ),
  ];
}

/** @param start the beginning of the file, from `peek` */
export function importFields(form, board, periods, start) {
  const { file, operator, again } = form.values;
  const onChange = ({ target }) => form.set('again', target.checked ? repeatKey(board, file) : '');
  const destinations = [['', 'Choose…'], [BY_TIME, 'The periods of each row’s own time'], ...periods];
  return [
    fileField(form),
    fieldRow(
      selectField(form, 'operator', LABELS.operator, { '': 'Choose…', ...OPERATORS }, { required: true }),
      selectField(form, 'period', LABELS.period, destinations, { required: true }),
    ),
    file && contentFields(form, board, start),
    file && (operator === 'increment' || again) && checkField(form, 'again', LABELS.again, { onChange }),
  ];
}
