import { boardPath, get } from '../api.js';
import { approximate, formatScore, number } from '../format.js';
import { chart } from '../ui/chart.js';
import { h } from '../ui/dom.js';
import { live } from '../ui/live.js';
import { empty } from '../ui/states.js';
import { card } from '../ui/widgets.js';

const TITLE = 'Score distribution';
const TOPS = Array.from({ length: 21 }, (_, step) => 5 * step || 1);
const MEDIAN = TOPS.indexOf(50);

function distribution(board, { total, percentiles }) {
  // Percentiles below a trimmed period's cut-off have no rank.
  const known = total ? percentiles.filter(({ rank }) => rank !== null) : [];
  if (!known.length)
    return empty('Nothing to chart', total ? 'Too few of the players are ranked.' : 'The chart needs a first score.');
  const points = known.map(({ top, rank, score }) => ({
    label: `${top}%`,
    value: approximate(score),
    text: `Top ${top}% (rank ${number(rank)}): ${formatScore(score, board)}`,
  }));
  return chart({
    title: TITLE,
    shape: 'curve',
    points,
    start: Math.min(MEDIAN, points.length - 1),
    fractions: board.decimals > 0,
  });
}

export async function distributionCard({ board, period, signal }) {
  const content = await live({
    signal,
    seconds: 10,
    load: () => get(boardPath(board.id, 'periods', period, 'percentiles'), { top: TOPS.join() }),
    render: (reply) => distribution(board, reply),
  });
  return card({ title: TITLE, tools: h('small', {}, 'Score at each top percentile') }, content);
}
