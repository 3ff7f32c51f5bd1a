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

/**
 * A file that has been saved again since it was chosen cannot be sent. Chromium refuses to read it. Firefox reads the new
 * content, but would send it under the old length.
 */
export async function isSendable(file) {
  let size = 0;
  const counter = new WritableStream({ write: (bytes) => void (size += bytes.length) });
  return file
    .stream()
    .pipeTo(counter)
    .then(
      () => size === file.size,
      () => false,
    );
}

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
  if (!file || formatOf(file) === 'xlsx') return { lines: [], headings: [] };
  // A file that cannot be read is reported when it is to be sent.
  const start = await file
    .slice(0, PEEK_BYTES)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  const text = new TextDecoder(charset).decode(start, { stream: true });
  const lines = text
    .split(/\r\n?|\n/)
    .filter((line) => line.trim())
    .slice(0, PEEK_LINES);
  return { lines, headings: formatOf(file) === 'csv' ? widestRow(lines) : [...new Set(lines.flatMap(fieldsOf))] };
}
