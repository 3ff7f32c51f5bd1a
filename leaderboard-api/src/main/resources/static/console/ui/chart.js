import uPlot from '/webjars/uplot/dist/uPlot.esm.js';
import { compact } from '../format.js';
import { h } from './dom.js';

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

function plotOptions(element, { shape, points, tick = compact, fractions }, onPoint) {
  const { series, scale } = SHAPES[shape](colour(element, 'accentColor'));
  const axis = { font: FONT, stroke: colour(element, 'color'), ticks: { show: false } };
  const labelWidth = 7 * Math.max(...points.map(({ label }) => label.length)) + 12;
  return {
    width: element.clientWidth,
    height: HEIGHT,
    padding: [8, 8, 0, 0],
    legend: { show: false },
    cursor: { y: false, points: { show: false }, drag: { x: false } },
    scales: { x: { time: false, range: [-0.6, points.length - 0.4] }, y: scale },
    series: [{}, series],
    axes: [
      {
        ...axis,
        size: 26,
        space: labelWidth,
        incrs: WHOLE_STEPS,
        grid: { show: false },
        values: (_, at) => at.map((i) => points[i]?.label),
      },
      {
        ...axis,
        size: 62,
        ...(!fractions && { incrs: WHOLE_STEPS }),
        grid: { stroke: colour(element, 'borderTopColor'), width: 1 },
        values: (_, at) => at.map((value) => tick(value)),
      },
    ],
    hooks: { setCursor: [({ cursor }) => onPoint(cursor.idx)] },
  };
}

/**
 * A chart of points, each {label, value, text}. The caption gives the exact text of the point under the pointer,
 * or of the one chosen with the arrow keys, and otherwise of the point at index `start`.
 */
export function chart(spec) {
  const { title, points, start = 0 } = spec;
  const caption = h('figcaption', { 'aria-live': 'polite' }, points[start].text);
  const element = h('div', { class: 'plot', role: 'img', tabindex: 0, 'aria-label': title, onkeydown });
  let plot;
  let chosen = start;

  function choose(index) {
    chosen = index ?? start;
    caption.textContent = points[chosen].text;
  }

  function onkeydown(event) {
    const index = chosen + { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (points[index]) plot.setCursor({ left: plot.valToPos(index, 'x'), top: 0 });
  }

  // The width is known only once the element is on the page, and the observer also fires when it leaves.
  new ResizeObserver((_, observer) => {
    if (!element.isConnected) {
      if (plot) observer.disconnect();
      plot?.destroy();
    } else if (plot) {
      plot.setSize({ width: element.clientWidth, height: HEIGHT });
    } else {
      const data = [[...points.keys()], points.map(({ value }) => value)];
      plot = new uPlot(plotOptions(element, spec, choose), data, element);
    }
  }).observe(element);
  element.addEventListener('themechange', () => plot?.redraw(false));
  return h('figure', {}, element, caption);
}
