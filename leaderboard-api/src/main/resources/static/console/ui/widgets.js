import { number } from '../format.js';
import { href } from '../routes.js';
import { h } from './dom.js';

/** An id or nickname: its spaces are kept, and right-to-left marks in it cannot reorder the text around it. */
export const userText = (text) => h('bdi', {}, text);

export const badge = (text, tone = '') => h('span', { class: `badge ${tone}` }, text);

export function periodState({ state, incomplete }) {
  return [badge(state, state), incomplete && badge('incomplete', 'error')];
}

export function card({ title, tools }, ...content) {
  const header = h('header', {}, title && h('h2', {}, title), tools);
  return h('section', { class: 'card' }, (title || tools) && header, content);
}

export const padded = (...content) => h('div', { class: 'padded' }, content);

/** @param figures the content of each tile, by its label */
export function tiles(figures) {
  const tile = ([label, value]) => h('div', { class: 'card' }, h('dt', {}, label), h('dd', {}, value));
  return h('dl', { class: 'tiles' }, Object.entries(figures).map(tile));
}

export function progress(done, total, verb) {
  const text = `${number(done)} of ${number(total)} ${verb}`;
  return h(
    'div',
    { class: 'progress' },
    h('progress', { value: done, max: total, 'aria-label': text }),
    h('small', {}, text),
  );
}

/** @param columns each {title, cell(row), kind}, where kind is a CSS class; false leaves a column out */
export function table(columns, rows, isCurrent = () => false) {
  const shown = columns.filter(Boolean);
  const heading = ({ title, kind }) => h('th', { scope: 'col', class: kind }, title);
  const line = (row) =>
    h(
      'tr',
      { 'aria-current': isCurrent(row) && 'true' },
      shown.map(({ cell, kind }) => h('td', { class: kind }, cell(row))),
    );
  return h(
    'div',
    { class: 'table' },
    h('table', {}, h('thead', {}, h('tr', {}, shown.map(heading))), h('tbody', {}, rows.map(line))),
  );
}

/** Links to the routes before and after a page of a list; one with no route is disabled. */
export function pager({ summary, previous, next, previousLabel = 'Previous' }) {
  const link = (label, route, key) =>
    h('a', { class: 'button', href: route && href(route), 'aria-keyshortcuts': key }, label);
  return h(
    'nav',
    { class: 'pager', 'aria-label': 'Pages' },
    h('span', { class: 'muted' }, summary),
    link(previousLabel, previous, 'p'),
    link('Next', next, 'n'),
  );
}

/** The pager of a list whose cursors only lead forward, or nothing when it fits one page. */
export function cursorPager(route, next) {
  if (!route.cursor && !next) return null;
  return pager({
    previousLabel: 'First',
    previous: route.cursor && { ...route, cursor: null },
    next: next && { ...route, cursor: next },
  });
}
