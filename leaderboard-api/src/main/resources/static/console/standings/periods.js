// Which period is on show, and which others are offered.

import { boardPath, find, get } from '../api.js';
import { time } from '../format/times.js';
import { cadenceOf, CADENCES, cadencesOf } from '../format/words.js';
import { go } from '../routes.js';
import { options } from '../ui/fields.js';
import { useLive } from '../ui/live.js';
import { notice } from '../ui/states.js';
import { h } from '../view.js';

const MOST_LISTED = 200;

const seasonsOf = (board) => board.cadences.season?.seasons ?? [];

const hasPassed = (instant) => Date.parse(instant) <= Date.now();

const windowsOf = (board) => (board.cadences.rolling?.windows ?? []).map(({ name }) => `rolling:${name}`);

/** The period to read for a name from the address, or for none. Between seasons it is the nearest season. */
export function periodToRead(board, name = cadencesOf(board)[0]) {
  if (name !== 'season') return name;
  const season = seasonsOf(board).findLast(({ from }) => hasPassed(from)) ?? seasonsOf(board)[0];
  return season ? `season:${season.name}` : name;
}

export function betweenSeasons(board, period) {
  const next = seasonsOf(board).find(({ to }) => !hasPassed(to));
  if (cadenceOf(period) !== 'season' || (next && hasPassed(next.from))) return null;
  const plan = next ? `${next.name} starts on ${time(next.from, board.timeZone)}.` : 'None is planned.';
  return notice('info', `No season is running. ${plan}`);
}

/** The label of each cadence's current period, by its full name. */
export async function currentPeriods(board) {
  const labelled = async (cadence) => {
    const page = await find(boardPath(board, 'periods', cadence, 'entries'), { limit: 1 });
    return page ? [[page.period, CADENCES[cadence].current]] : [];
  };
  const cadences = cadencesOf(board).filter((cadence) => cadence !== 'rolling');
  return Object.fromEntries((await Promise.all(cadences.map(labelled))).flat());
}

/** The lists load apart, so the current periods are offered even while the archive is down. */
export function PeriodPicker({ board, route, period }) {
  const current = useLive(() => currentPeriods(board), [cadencesOf(board)], 30).data ?? {};
  const listed = useLive(() => get(boardPath(board, 'periods'), { limit: MOST_LISTED }), [], 30).data;
  const inState = (archived) =>
    (listed?.periods ?? []).filter(({ state }) => archived === (state === 'archived')).map((one) => one.period);
  const groups = {
    Current: Object.keys(current),
    'Rolling windows': windowsOf(board),
    Seasons: seasonsOf(board).map(({ name }) => `season:${name}`),
    Ended: inState(false),
    Archived: inState(true),
    'On show': [period],
  };
  const offered = new Set();
  const group = ([label, names]) => {
    const fresh = names.filter((name) => !offered.has(name) && offered.add(name));
    return fresh.length > 0 && h('optgroup', { label }, options(fresh.map((name) => [name, current[name] ?? name])));
  };
  const onChange = ({ target }) => go({ ...route, period: target.value, offset: null, rank: null });
  return h(
    'select',
    { name: 'period', 'aria-label': 'Period', value: period, onChange },
    Object.entries(groups).map(group),
    listed?.next && h('option', { disabled: true }, 'Older ones are under Periods'),
  );
}
