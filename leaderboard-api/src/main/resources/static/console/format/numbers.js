/** The text of a number from the API, which may be a JSON.rawJSON value. */
export const digits = (value) => value.rawJSON ?? String(value);

/** Groups the digits of a number from the API. Intl formats a string exactly, at any length. */
export function number(value, decimals = 0) {
  const options = { minimumFractionDigits: decimals, maximumFractionDigits: 9 };
  return new Intl.NumberFormat('en', options).format(digits(value));
}

/** A board's score or component. A duration reads 1:23.456 or 2:41:05, and is worked out on the digits to stay exact. */
export function formatScore(value, { decimals, unit }) {
  if (!unit) return number(value, decimals);
  const [, sign, whole, fraction] = /^(-?)(\d+)\.?(\d*)$/.exec(number(value, decimals).replaceAll(',', ''));
  const millis = unit === 'milliseconds' ? whole.padStart(4, '0') : null;
  const seconds = BigInt(millis ? millis.slice(0, -3) : whole);
  const rest = (millis ? millis.slice(-3) : '') + fraction;
  const two = (part) => String(part % 60n).padStart(2, '0');
  const front = seconds < 3600n ? seconds / 60n : `${seconds / 3600n}:${two(seconds / 60n)}`;
  return `${sign}${front}:${two(seconds)}${rest && `.${rest}`}`;
}

/** The nearest double: good for a position on a chart, never for a figure that is shown. */
export const approximate = (value) => Number(digits(value));

/** A short, rounded label for an axis. Compact notation has no suffix beyond trillions. */
export function compact(value) {
  const notation = Math.abs(value) < 1e15 ? 'compact' : 'scientific';
  return value.toLocaleString('en', { notation, maximumSignificantDigits: 4 });
}

export function count(value, noun, plural = `${noun}s`) {
  return `${number(value)} ${value === 1 ? noun : plural}`;
}

export function bytes(value) {
  const units = ['B', 'kB', 'MB', 'GB', 'TB'];
  const power = Math.min(Math.floor(Math.log10(Math.max(value, 1)) / 3), units.length - 1);
  return `${Number((value / 1000 ** power).toPrecision(3))} ${units[power]}`;
}
