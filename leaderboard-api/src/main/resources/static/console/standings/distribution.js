import { boardPath, get } from '../api.js';
import { approximate, formatScore, number } from '../format/numbers.js';
import { Chart } from '../ui/chart.js';
import { shown, useLive } from '../ui/live.js';
import { empty } from '../ui/states.js';
import { card, small } from '../ui/widgets.js';
import { h } from '../view.js';

const TITLE = 'Score distribution';
const TOPS = Array.from({ length: 21 }, (_, step) => 5 * step || 1);
const MEDIAN = TOPS.indexOf(50);

function distribution(board, { total, percentiles }) {
  // Percentiles below a trimmed period's cut-off have no rank.
  const known = total ? percentiles.filter(({ rank }) => rank !== null) : [];
  if (!known.length) {
    return empty('Nothing to chart', total ? 'Too few of the players are ranked.' : 'The chart needs a first score.');
  }
  const points = known.map(({ top, rank, score }) => ({
    label: `${top}%`,
    value: approximate(score),
    text: `Top ${top}% (rank ${number(rank)}): ${formatScore(score, board)}`,
  }));
  return h(Chart, {
    title: TITLE,
    shape: 'curve',
    points,
    start: Math.min(MEDIAN, points.length - 1),
    fractions: board.decimals > 0,
    tick: board.unit && ((value) => formatScore(value.toFixed(board.decimals), { unit: board.unit })),
  });
}

export function DistributionCard({ board, period, group }) {
  const live = useLive(
    () => get(boardPath(board, 'periods', period, 'percentiles'), { top: TOPS.join(), group }),
    [],
    10,
  );
  return card(
    { title: TITLE, tools: small('Score at each top percentile') },
    shown(live, (reply) => distribution(board, reply)),
  );
}
