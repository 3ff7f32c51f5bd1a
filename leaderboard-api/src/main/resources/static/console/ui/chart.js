import uPlot from '/webjars/uplot/dist/uPlot.esm.js';
import { compact } from '../format/numbers.js';
import { h, useLayoutEffect, useRef, useState } from '../view.js';
import { theme } from './theme.js';

const HEIGHT = 180;
const FONT = `11px ${getComputedStyle(document.body).fontFamily}`;
const WHOLE_STEPS = Array.from({ length: 19 }, (_, power) => [1, 2, 5].map((step) => step * 10 ** power)).flat();

// A canvas cannot use CSS colours directly, so the stylesheet sets three on the element and each draw reads them.
const colour = (element, property) => () => getComputedStyle(element)[property];

/** Leaves room around the values, enough for an axis's rounded labels to differ even when the values are equal. */
function around(min, max, least) {
  const room = Math.max((max - min) / 8, Math.abs(max) / 200, least);
  return [min < 0 ? min - room : Math.max(0, min - room), max + room];
}

const line = (accent, size) => ({ stroke: accent, width: 2, points: { show: true, size, fill: accent } });

const SHAPES = {
  bars: (accent) => ({
    series: { fill: accent, width: 0, points: { show: false }, paths: uPlot.paths.bars({ size: [0.72, 48] }) },
    scale: { range: (_, min, max) => around(0, max, 1) },
  }),
  // Not from zero, as bars must be: lap times differ by a few percent.
  curve: (accent) => ({
    series: line(accent, 5),
    scale: { range: (_, min, max) => around(min, max, min === max ? 1 : 0) },
  }),
  // Rank 1 is at the top.
  ranks: (accent) => ({
    series: line(accent, 7),
    scale: { dir: -1, range: (_, min, max) => around(min, max, 1).map((rank) => Math.max(0.5, rank)) },
  }),
};

/** Marks the chosen point with a dashed line. */
function mark(plot, index, stroke) {
  const { ctx, bbox } = plot;
  const x = Math.round(plot.valToPos(index, 'x', true));
  ctx.save();
  Object.assign(ctx, { strokeStyle: stroke, lineWidth: devicePixelRatio });
  ctx.setLineDash([4, 4]);
  ctx.stroke(new Path2D(`M${x} ${bbox.top}v${bbox.height}`));
  ctx.restore();
}

/** @param latest holds the points and the chosen index as they are at each draw */
function plotOptions(element, { shape, tick = compact, fractions }, latest) {
  const { series, scale } = SHAPES[shape](colour(element, 'accentColor'));
  const axis = { font: FONT, stroke: colour(element, 'color'), ticks: { show: false } };
  const widthOf = (labels) => 7 * Math.max(0, ...labels.map((label) => label.length)) + 14;
  return {
    width: element.clientWidth,
    height: HEIGHT,
    padding: [8, 8, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false, range: () => [-0.6, latest.current.points.length - 0.4] }, y: scale },
    series: [{}, series],
    axes: [
      {
        ...axis,
        size: 26,
        space: () => widthOf(latest.current.points.map(({ label }) => label)),
        incrs: WHOLE_STEPS,
        grid: { show: false },
        values: (_, at) => at.map((index) => latest.current.points[index]?.label),
      },
      {
        ...axis,
        size: (_, labels) => widthOf(labels ?? []),
        ...(!fractions && { incrs: WHOLE_STEPS }),
        grid: { stroke: colour(element, 'borderTopColor'), width: 1 },
        values: (_, at) => at.map((value) => tick(value)),
      },
    ],
    hooks: { draw: [(plot) => mark(plot, latest.current.chosen, axis.stroke())] },
  };
}

/**
 * A chart of points, each {label, value, text}. The caption gives the exact text of the point that was last chosen with
 * the pointer or the arrow keys, and until then of the one at index `start`. A choice goes by label, so it outlasts new data.
 */
export function Chart(spec) {
  const { title, points, start = 0 } = spec;
  const [label, setLabel] = useState(null);
  const found = points.findIndex((point) => point.label === label);
  const chosen = found < 0 ? start : found;
  const element = useRef();
  const plot = useRef();
  const latest = useRef();
  latest.current = { points, chosen };
  theme.use();

  useLayoutEffect(() => {
    const parent = element.current;
    plot.current = new uPlot(plotOptions(parent, spec, latest), [[], []], parent);
    const observer = new ResizeObserver(() => plot.current.setSize({ width: parent.clientWidth, height: HEIGHT }));
    observer.observe(parent);
    return () => {
      observer.disconnect();
      plot.current.destroy();
    };
  }, []);
  useLayoutEffect(() => plot.current.setData([[...points.keys()], points.map(({ value }) => value)]));

  const choose = (index) => points[index] && setLabel(points[index].label);
  const slider = { 'aria-valuemin': 0, 'aria-valuemax': points.length - 1, 'aria-valuenow': chosen };
  return h(
    'figure',
    {},
    h('div', {
      ...slider,
      ref: element,
      class: 'plot',
      role: 'slider',
      tabindex: 0,
      'aria-label': title,
      'aria-valuetext': points[chosen].text,
      onKeyDown: ({ key }) => choose(chosen + { ArrowLeft: -1, ArrowRight: 1 }[key]),
      onPointerMove: ({ clientX }) =>
        choose(plot.current.posToIdx(clientX - plot.current.over.getBoundingClientRect().left)),
    }),
    h('figcaption', {}, points[chosen].text),
  );
}
