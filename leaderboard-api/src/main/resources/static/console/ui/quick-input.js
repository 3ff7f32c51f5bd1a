import { h, useLayoutEffect, useRef } from '../view.js';
import { PLAIN_TEXT } from './fields.js';

/**
 * A single input that acts on Enter, or with `onText` at every key. `shortcut` is the key that focuses it. It follows
 * `value` only while it lacks the focus, so nothing that arrives can wipe what is being typed.
 */
export function QuickInput({ label, shortcut, value = '', onEnter, onText, ...attributes }) {
  const input = useRef();
  useLayoutEffect(() => {
    if (document.activeElement !== input.current) input.current.value = value;
  }, [value]);

  function onSubmit(event) {
    event.preventDefault();
    onEnter?.(input.current.value.trim());
  }

  return h(
    'form',
    { class: 'quick', onSubmit },
    h('input', {
      ...PLAIN_TEXT,
      ...attributes,
      ref: input,
      placeholder: label,
      'aria-label': label,
      'aria-keyshortcuts': shortcut,
      onInput: ({ target }) => onText?.(target.value.trim()),
    }),
    shortcut && h('kbd', { 'aria-hidden': true }, shortcut),
  );
}
