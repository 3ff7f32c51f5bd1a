// The controls of a form from `useForm`. Each takes the form, its name and its label, and then a hint and attributes.

import { h } from '../view.js';
import { button } from './widgets.js';

export const PLAIN_TEXT = { autocomplete: 'off', autocapitalize: 'off', spellcheck: false };

const isRefused = (form, name) => form.error?.field === name;

const errorOf = (form, name) =>
  isRefused(form, name) && h('p', { class: 'field-error', id: `${name}-error`, role: 'alert' }, form.error.message);

/** Frames the control that draw(attributes) makes. The attributes tie it to its label, hint and error. */
export function field(form, name, label, hint, draw) {
  const described = `${name}-hint ${name}-error`;
  return h(
    'div',
    { class: 'field', 'data-field': name },
    h('label', { for: `${name}-control` }, label),
    draw({ id: `${name}-control`, name, 'aria-describedby': described, 'aria-invalid': isRefused(form, name) }),
    errorOf(form, name),
    hint && h('small', { id: `${name}-hint` }, hint),
  );
}

function bound(tag, form, name, label, { hint, onValue, ...attributes }, children) {
  function change({ target }) {
    form.set(name, target.value);
    onValue?.(target.value);
  }
  const state = { value: form.get(name) ?? '', [tag === 'select' ? 'onChange' : 'onInput']: change };
  return field(form, name, label, hint, (ties) => h(tag, { ...ties, ...state, ...attributes }, children));
}

export const textField = (form, name, label, more) => bound('input', form, name, label, { ...PLAIN_TEXT, ...more });

export const linesField = (form, name, label, more) =>
  bound('textarea', form, name, label, { ...PLAIN_TEXT, rows: 3, ...more });

/** @param labels the label of each value, as an object, or as [value, label] pairs where values may look like numbers */
export function options(labels) {
  const pairs = Array.isArray(labels) ? labels : Object.entries(labels);
  return pairs.map(([value, label]) => h('option', { key: value, value }, label));
}

export const selectField = (form, name, label, labels, more = {}) =>
  bound('select', form, name, label, more, options(labels));

export function checkField(form, name, label, attributes) {
  const onChange = ({ target }) => form.set(name, target.checked);
  const box = h('input', { type: 'checkbox', name, checked: Boolean(form.get(name)), onChange, ...attributes });
  return h('div', { class: 'check', 'data-field': name }, h('label', {}, box, label), errorOf(form, name));
}

export const fieldRow = (...fields) => h('div', { class: 'fields' }, ...fields);

/** Fields that belong together, with a place for an error that is about all of them. */
export function fieldGroup(form, name, legend, ...content) {
  return h('fieldset', { 'data-field': name }, h('legend', {}, legend), ...content, errorOf(form, name));
}

/** A list whose rows can be added and removed. drawRow(name, item, index) gives the fields of one. */
export function listField(form, name, legend, { noun, blank, most, locked = 0, disabled }, drawRow) {
  const items = form.get(name) ?? [];
  const remove = (index) =>
    button('×', () => form.set(name, items.toSpliced(index, 1)), {
      class: 'remove',
      'aria-label': `Remove ${noun} ${index + 1}`,
      disabled: disabled || index < locked,
    });
  const row = (item, index) =>
    h('div', { class: 'list-row' }, drawRow(`${name}[${index}]`, item, index), remove(index));
  const add = button(`Add a ${noun}`, () => form.set(name, [...items, blank]), { class: 'add' });
  return fieldGroup(form, name, legend, items.map(row), !disabled && items.length < most && add);
}
