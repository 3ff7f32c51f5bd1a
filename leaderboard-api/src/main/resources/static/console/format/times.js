import { count } from './numbers.js';

const DATE = { day: 'numeric', month: 'short', year: 'numeric' };
const CLOCK = { hour: '2-digit', minute: '2-digit' };

/** To the minute, or to the second if it has any. Without a zone, it is in the browser's. */
export function time(instant, timeZone) {
  const date = new Date(instant);
  return date.toLocaleString('en-GB', {
    ...DATE,
    ...CLOCK,
    second: date.getSeconds() ? '2-digit' : undefined,
    timeZone,
  });
}

/** With every digit that the service keeps, since a microsecond can decide a tie. */
export function exactTime(instant, timeZone) {
  const fraction = /\.\d+/.exec(instant)?.[0] ?? '';
  return new Date(instant).toLocaleString('en-GB', { ...DATE, ...CLOCK, second: '2-digit', timeZone }) + fraction;
}

/** What the clocks of a zone show at an instant, as a datetime-local input takes it. */
export const wallClock = (instant, timeZone) => new Date(instant).toLocaleString('sv', { timeZone }).replace(' ', 'T');

/** The inverse of `wallClock`. The second round corrects a first guess that fell across a change of the clocks. */
export function instantAt(clock, timeZone) {
  const wanted = Date.parse(`${clock}Z`);
  const closer = (guess) => guess + wanted - Date.parse(`${wallClock(guess, timeZone)}Z`);
  return new Date(closer(closer(wanted))).toISOString();
}

export const SECONDS_IN = { day: 86_400, hour: 3600, minute: 60, second: 1 };

/** The length of an ISO 8601 duration. */
export function seconds(duration) {
  const sizes = { W: 7 * SECONDS_IN.day, D: SECONDS_IN.day, H: SECONDS_IN.hour, M: SECONDS_IN.minute, S: 1 };
  return [...duration.matchAll(/([\d.]+)([WDHMS])/g)].reduce((sum, [, size, unit]) => sum + size * sizes[unit], 0);
}

/** An ISO 8601 duration in words, such as "1 day 2 hours". */
export function duration(iso) {
  let rest = seconds(iso);
  const parts = Object.entries(SECONDS_IN).flatMap(([unit, size]) => {
    const amount = size === 1 ? Number(rest.toFixed(6)) : Math.floor(rest / size);
    rest -= amount * size;
    return amount ? count(amount, unit) : [];
  });
  return parts.join(' ') || '0 seconds';
}

/** Such as "every day" or "every 2 hours". */
export const every = (iso) => `every ${duration(iso).replace(/^1 (?=\w+$)/, '')}`;
