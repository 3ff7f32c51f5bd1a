import { boardPath, get } from '../api.js';
import { CADENCES, cadenceOf, formatScore, number } from '../format.js';
import { chart } from '../ui/chart.js';
import { h, swap } from '../ui/dom.js';
import { options } from '../ui/forms.js';
import { live } from '../ui/live.js';
import { empty } from '../ui/states.js';
import { card } from '../ui/widgets.js';

const TITLE = 'Rank history';
const MOST_PERIODS = 200;

/** The player's ranks in archived and current periods, oldest first. */
async function ranks({ board, route }) {
  const periodsAt = (path, query) =>
    get(path, query).then(
      ({ periods }) => periods,
      (problem) => (problem.code === 'player-not-found' ? [] : Promise.reject(problem)),
    );
  const path = boardPath(board.id, 'players', route.player);
  const newestFirst = await Promise.all([periodsAt(path), periodsAt(`${path}/history`, { limit: MOST_PERIODS })]);
  // A current period that was closed early is in both replies.
  const byPeriod = new Map(newestFirst.flat().map((standing) => [standing.period, standing]));
  return [...byPeriod.values()].filter(({ entry }) => entry?.rank).reverse();
}

function historyChart(board, standings) {
  const points = standings.map(({ period, total, entry }) => ({
    label: period.slice(period.indexOf(':') + 1),
    value: entry.rank,
    text: `${period}: rank ${number(entry.rank)} of ${number(total)}, score ${formatScore(entry.score, board)}`,
  }));
  return chart({ title: TITLE, shape: 'ranks', points, start: points.length - 1, tick: number });
}

/** Ranks compare only within a cadence: at first the one on show, or the longest series if that has a single point. */
export async function historyCard(view) {
  const picker = h('select', { name: 'cadence', 'aria-label': 'Cadence', hidden: true });

  function render(standings) {
    const series = Map.groupBy(standings, ({ period }) => cadenceOf(period));
    picker.hidden = !series.size;
    if (!series.size) return empty('No ranks yet', 'Each period that the player is ranked in adds a point.');
    const onShow = cadenceOf(view.period);
    const [longest] = [...series.keys()].sort((a, b) => series.get(b).length - series.get(a).length);
    const chosen = picker.value || (series.get(onShow)?.length > 1 ? onShow : longest);
    swap(
      picker,
      options(Object.fromEntries(series.keys().map((cadence) => [cadence, CADENCES[cadence].name])), chosen),
    );
    const figure = h('div');
    picker.onchange = () => swap(figure, historyChart(view.board, series.get(picker.value)));
    picker.onchange();
    return figure;
  }

  return card(
    { title: TITLE, tools: picker },
    await live({ signal: view.signal, seconds: 10, load: () => ranks(view), render }),
  );
}
