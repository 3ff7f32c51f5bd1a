import { number } from '../format/numbers.js';
import { href } from '../routes.js';
import { h } from '../view.js';

/** An id or nickname: its spaces are kept, and right-to-left marks in it cannot reorder the text around it. */
export const userText = (text) => h('bdi', {}, String(text));

/** Any JSON value that a caller stored. */
export const userValue = (value) => userText(typeof value === 'string' ? value : JSON.stringify(value));

export const badge = (text, tone = '') => h('span', { class: `badge ${tone}` }, text);

export const muted = (...text) => h('span', { class: 'muted' }, text);

export const small = (...text) => h('small', {}, text);

/** Text for screen readers only. */
export const unseen = (text) => h('span', { class: 'unseen' }, text);

export const link = (route, text, attributes) => h('a', { href: href(route), ...attributes }, text);

export const button = (label, onClick, attributes) => h('button', { type: 'button', onClick, ...attributes }, label);

export const buttons = (...controls) => h('div', { class: 'buttons' }, ...controls);

export const padded = (...content) => h('div', { class: 'padded' }, ...content);

export const pageHeader = (title, ...tools) => h('header', { class: 'page-header' }, h('h1', {}, title), ...tools);

export function periodState({ state, incomplete, revision }) {
  return [
    badge(state, state),
    revision > 1 && badge(`revision ${revision}`),
    incomplete && badge('incomplete', 'error'),
  ];
}

export function card({ title, tools }, ...content) {
  return h('section', { class: 'card' }, title && h('header', {}, h('h2', {}, title), tools), ...content);
}

function pairs(kind, entries) {
  const pair = ([label, value]) => value && h('div', { key: label }, h('dt', {}, label), h('dd', {}, value));
  return h('dl', { class: kind }, entries.map(pair));
}

/** @param figures the content of each tile by its label; an empty one is left out */
export const tiles = (figures) => pairs('tiles', Object.entries(figures));

/** @param entries each [label, content]; an empty one is left out */
export const facts = (entries) => pairs('facts', entries);

/** A bar with its text. Without `done` it shows only that work is going on. */
export function progress(text, done, total = 1) {
  const measure = done === undefined ? { key: 'unknown' } : { value: done, max: total };
  return h('div', { class: 'progress' }, h('progress', { ...measure, 'aria-label': text }), small(text));
}

export const counted = (done, total, noun) => progress(`${number(done)} of ${number(total)} ${noun}`, done, total);
