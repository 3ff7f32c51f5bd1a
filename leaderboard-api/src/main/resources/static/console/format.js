const digits = (value) => value.rawJSON ?? String(value);

/** Groups the digits of a number from the API. Intl formats a string exactly, at any length. */
export function number(value, decimals = 0) {
  const options = { minimumFractionDigits: decimals, maximumFractionDigits: 9 };
  return new Intl.NumberFormat('en', options).format(digits(value));
}

/** The nearest double: good for a position on a chart, never for a figure that is shown. */
export const approximate = (value) => Number(digits(value));

/** A short, rounded label for an axis. Compact notation has no suffix beyond trillions. */
export function compact(value) {
  const notation = Math.abs(value) < 1e15 ? 'compact' : 'scientific';
  return value.toLocaleString('en', { notation, maximumSignificantDigits: 4 });
}

export const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? '' : 's'}`;

export function bytes(value) {
  const units = ['B', 'kB', 'MB', 'GB', 'TB'];
  const power = Math.min(Math.floor(Math.log10(Math.max(value, 1)) / 3), units.length - 1);
  return `${Number((value / 1000 ** power).toPrecision(3))} ${units[power]}`;
}

export function time(instant, timeZone) {
  return new Date(instant).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short', timeZone });
}

/** Each cadence with its name and the name of its current period, longest first. */
export const CADENCES = {
  alltime: { name: 'All time', current: 'All time' },
  season: { name: 'Seasons', current: 'This season' },
  yearly: { name: 'Yearly', current: 'This year' },
  monthly: { name: 'Monthly', current: 'This month' },
  weekly: { name: 'Weekly', current: 'This week' },
  daily: { name: 'Daily', current: 'Today' },
  hourly: { name: 'Hourly', current: 'This hour' },
  minutely: { name: 'Minutely', current: 'This minute' },
};

export const cadencesOf = (board) => Object.keys(CADENCES).filter((cadence) => cadence in board.cadences);

export const cadenceOf = (period) => period.split(':')[0];

export const ORDERS = { desc: 'Higher is better', asc: 'Lower is better' };

export const OPERATORS = { increment: 'Add scores up', best: 'Keep the best score', set: 'Keep the latest score' };
