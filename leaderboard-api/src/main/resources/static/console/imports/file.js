// What the browser can tell about a file before it is sent. Only the service decides how its rows are read.

export const FILE_TYPES = {
  csv: 'text/csv',
  ndjson: 'application/x-ndjson',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

const PEEK_BYTES = 65_536;
const PEEK_LINES = 100;

export function formatOf({ name }) {
  const extension = name.split('.').pop().toLowerCase();
  return { ndjson: 'ndjson', jsonl: 'ndjson', xlsx: 'xlsx' }[extension] ?? 'csv';
}

/** A browser refuses to read a file that has been saved again since it was chosen. */
export const isReadable = (file) =>
  file
    .slice(0, 1)
    .arrayBuffer()
    .then(
      () => true,
      () => false,
    );

function cells(line, separator) {
  const cell = new RegExp(`(?:^|${separator}) *(?:"((?:[^"]|"")*)"|([^${separator}]*))`, 'g');
  return [...` ${line}`.matchAll(cell)].map(([, quoted, plain]) => (quoted?.replaceAll('""', '"') ?? plain).trim());
}

/** The first of the rows that have the most cells, since titles may stand above the headings. */
function widestRow(lines) {
  const filled = (row) => row.filter(Boolean).length;
  const rows = ['\t', ';', ','].flatMap((separator) => lines.map((line) => cells(line, separator)));
  return rows.reduce((widest, row) => (filled(row) > filled(widest) ? row : widest), []);
}

function fieldsOf(line) {
  try {
    return Object.keys(JSON.parse(line));
  } catch {
    // The service reports a line that is not JSON.
    return [];
  }
}

/** A text file's first `lines`, and the `headings` to offer for its columns. Both are empty for a workbook. */
export async function peek(file, charset) {
  if (!file || formatOf(file) === 'xlsx' || !(await isReadable(file))) return { lines: [], headings: [] };
  const text = new TextDecoder(charset).decode(await file.slice(0, PEEK_BYTES).arrayBuffer(), { stream: true });
  const lines = text
    .split(/\r\n?|\n/)
    .filter((line) => line.trim())
    .slice(0, PEEK_LINES);
  return { lines, headings: formatOf(file) === 'csv' ? widestRow(lines) : [...new Set(lines.flatMap(fieldsOf))] };
}
