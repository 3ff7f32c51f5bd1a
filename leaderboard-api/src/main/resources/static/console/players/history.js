import { boardPath, find, get } from '../api.js';
import { formatScore, number } from '../format/numbers.js';
import { cadenceOf, CADENCES } from '../format/words.js';
import { Chart } from '../ui/chart.js';
import { options } from '../ui/fields.js';
import { shown, useLive } from '../ui/live.js';
import { empty } from '../ui/states.js';
import { card } from '../ui/widgets.js';
import { h, useState } from '../view.js';

const TITLE = 'Rank history';
const MOST_PERIODS = 200;

/** Of each cadence. Every one costs a request. */
const MOST_ENDED = 24;

const byCadence = (periods) => Map.groupBy(periods, ({ period }) => cadenceOf(period));

/** The player's standings in archived, ended and current periods, and in `onShow`, oldest first. */
export async function loadHistory(board, player, onShow) {
  const target = boardPath(board, 'players', player);
  // The list comes first, so that a period which is archived meanwhile is in it or in the history.
  const { periods } = await get(boardPath(board, 'periods'), { limit: MOST_PERIODS });
  const ended = [...byCadence(periods.filter(({ state }) => state !== 'open' && state !== 'archived')).values()]
    .flatMap((series) => series.slice(0, MOST_ENDED))
    .map(({ period }) => period);
  const inPeriod = (period) => find(boardPath(board, 'periods', period, 'players', player));
  const [current, archived, ...others] = await Promise.all([
    get(target),
    get(`${target}/history`, { limit: MOST_PERIODS }),
    ...[...new Set([...ended, onShow])].filter(Boolean).map(inPeriod),
  ]);
  const all = [...others.filter(Boolean), ...current.periods, ...archived.periods];
  const startOf = ({ startsAt }) => Date.parse(startsAt) || 0;
  return [...new Map(all.map((standing) => [standing.period, standing])).values()].sort(
    (a, b) => startOf(a) - startOf(b),
  );
}

function historyChart(board, standings) {
  const points = standings.map(({ period, state, total, entry }) => ({
    label: period.slice(period.indexOf(':') + 1),
    value: entry.rank,
    text: `${period} (${state}): rank ${number(entry.rank)} of ${number(total)}, score ${formatScore(entry.score, board)}`,
  }));
  return h(Chart, { title: TITLE, shape: 'ranks', points, start: points.length - 1, tick: number });
}

/** Ranks compare only within a cadence: at first that of `period`, or the longest series if that has a single point. */
export function HistoryCard({ board, player, period }) {
  const live = useLive(() => loadHistory(board, player, period), [], 10);
  const [picked, setPicked] = useState(null);
  const series = byCadence(live.data?.filter(({ entry }) => entry.rank) ?? []);
  const [longest] = [...series.keys()].sort((a, b) => series.get(b).length - series.get(a).length);
  const onShow = period && series.get(cadenceOf(period))?.length > 1 && cadenceOf(period);
  const chosen = series.has(picked) ? picked : onShow || longest;
  const picker = h(
    'select',
    {
      name: 'cadence',
      'aria-label': 'Kind of period',
      value: chosen,
      onChange: ({ target }) => setPicked(target.value),
    },
    options([...series.keys()].map((cadence) => [cadence, CADENCES[cadence].name])),
  );
  return card(
    { title: TITLE, tools: chosen && picker },
    shown(live, () =>
      chosen
        ? historyChart(board, series.get(chosen))
        : empty('No ranks to chart', 'Each period that the player is ranked in adds a point.'),
    ),
  );
}
