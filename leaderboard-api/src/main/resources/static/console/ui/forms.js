import { h, swap } from './dom.js';
import { notice } from './states.js';

export function field(label, control, hint) {
  return h('label', { class: 'field' }, h('span', {}, label), control, hint && h('small', {}, hint));
}

export function input(name, attributes) {
  return h('input', { name, autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false', ...attributes });
}

/** @param labels the label of each value */
export function options(labels, chosen) {
  return Object.entries(labels).map(([value, label]) => h('option', { value, selected: value === chosen }, label));
}

export const select = (name, labels, attributes) => h('select', { name, ...attributes }, options(labels));

export function checkbox(name, label, attributes) {
  return h('label', { class: 'choice' }, input(name, { type: 'checkbox', ...attributes }), label);
}

export const submitButton = (label, tone = 'primary') => h('button', { class: tone }, label);

/** A form that runs submit(FormData), one at a time, and shows a failure above its buttons. */
export function form({ submit, buttons }, ...fields) {
  const alert = h('div', { role: 'alert' });
  const element = h('form', { class: 'stack', onsubmit }, fields, alert, h('div', { class: 'buttons' }, buttons));

  async function onsubmit(event) {
    event.preventDefault();
    if (element.ariaBusy) return;
    element.ariaBusy = 'true';
    swap(alert);
    try {
      await submit(new FormData(element));
    } catch (error) {
      swap(alert, notice('error', error.message));
    }
    element.ariaBusy = null;
  }

  return element;
}

/** A single input that acts on Enter, with the key that focuses it. */
export function quickInput({ name, label, shortcut, onEnter, ...attributes }) {
  const control = input(name, {
    placeholder: label,
    'aria-label': label,
    'aria-keyshortcuts': shortcut,
    ...attributes,
  });
  const onsubmit = (event) => {
    event.preventDefault();
    onEnter?.(control.value.trim());
  };
  return h('form', { class: 'quick', onsubmit }, control, h('kbd', { 'aria-hidden': 'true' }, shortcut));
}
