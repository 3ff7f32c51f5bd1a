// The choices of the import form, and the request that they stand for.

import { FILE_TYPES, formatOf } from './file.js';

export const LABELS = {
  file: 'File',
  operator: 'Scoring',
  period: 'Put the rows in',
  charset: 'Encoding',
  sheet: 'Sheet',
  columns: 'The file has no headings',
  again: 'Add these scores again, on purpose',
};

/** The value of `period` for rows that each go where their own time puts them. */
export const BY_TIME = 'by-time';

/** The value of a subscore's column when the file has none. No heading starts with a space. */
export const NO_COLUMN = ' none';

/** Names that both the service and browsers know. */
export const CHARSETS = {
  'UTF-8': 'Unicode (UTF-8)',
  'UTF-16': 'Unicode (UTF-16)',
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  GB18030: 'Chinese, simplified',
  Big5: 'Chinese, traditional',
  'windows-31j': 'Japanese',
  'EUC-KR': 'Korean',
};

/** What the service asks for when a file can be read in two ways: each parameter's label, and those of its values. */
export const READINGS = {
  dates: ['Dates', { dmy: 'Day first', mdy: 'Month first' }],
  times: ['Times that are numbers', { unix: 'Seconds since 1970', 'unix-ms': 'Milliseconds since 1970' }],
  decimal: ['Decimal mark', { point: 'Point', comma: 'Comma' }],
  separator: ['Separator', { comma: 'Commas', semicolon: 'Semicolons', tab: 'Tabs' }],
  emptyScores: ['Rows with no score', { skip: 'Leave them out' }],
  totals: ['Rows like totals', { skip: 'Leave totals out', keep: 'They are players' }],
  spaces: ['Padded names', { trim: 'Ignore the spaces' }],
  escaped: ['Escaped ids', { true: 'Undo the escapes', false: 'Take ids as written' }],
};

/** The columns that a file for this board can have, each {parameter, label, name}, where `name` is its form field's. */
export function columnsOf(board, period) {
  const parts = (kind, names = []) => names.map((name) => [`${kind}.${name}`, `Column for ${name}`]);
  return [
    ['player', 'Player column'],
    ['score', 'Score column'],
    // With a period named, the service takes no choice of a time column.
    [BY_TIME, 'alltime', undefined].includes(period) && ['at', 'Time column'],
    ['tieTime', 'Tie time column'],
    board.components && ['component', 'Component column'],
    ...parts(
      'subscores',
      board.subscores?.map(({ name }) => name),
    ),
    ...parts('components', board.components),
    ...parts('groups', Object.keys(board.groups ?? {})),
  ]
    .filter(Boolean)
    .map(([parameter, label]) => ({ parameter, label, name: parameter.replaceAll('.', ':') }));
}

/** In a file with no headings the chosen columns are numbers from 1, and the service takes their names in order. */
function columnParameters(board, values, width) {
  const chosen = columnsOf(board, values.period).filter(({ name }) => values[name]);
  const [absent, present] = [true, false].map((none) =>
    chosen.filter(({ name }) => none === (values[name] === NO_COLUMN)),
  );
  const query = Object.fromEntries(absent.map(({ parameter }) => [parameter, '']));
  if (!values.columns)
    return { ...query, ...Object.fromEntries(present.map(({ parameter, name }) => [parameter, values[name]])) };
  const names = Array(width).fill('');
  present.forEach(({ parameter, name }) => (names[values[name] - 1] = parameter));
  return { ...query, columns: names.join() };
}

/** @param width the number of columns in the file, if that is known */
export function importRequest(board, values, width) {
  const { file, operator, period, charset, sheet, again } = values;
  const format = formatOf(file);
  const readings = Object.keys(READINGS).filter((name) => values[name] && (name !== 'separator' || format === 'csv'));
  return {
    file,
    headers: {
      'Content-Type': FILE_TYPES[format] + (format === 'xlsx' ? '' : `; charset=${charset}`),
      ...(again && { 'Idempotency-Key': again }),
    },
    query: {
      operator,
      ...(period === 'alltime' ? { cadences: period } : period !== BY_TIME && { period }),
      ...(format === 'xlsx' && sheet && { sheet }),
      ...columnParameters(board, values, width),
      ...Object.fromEntries(readings.map((name) => [name, values[name]])),
    },
  };
}
