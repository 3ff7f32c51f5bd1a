import { h, shared } from '../view.js';

const SHOWN_MS = 8000;

const message = shared(null);
let timer;

/** Announces the outcome of an action for a few seconds. */
export function toast(text) {
  message.set(text);
  clearTimeout(timer);
  timer = setTimeout(() => message.set(null), SHOWN_MS);
}

export function Toasts() {
  const text = message.use();
  return h('div', { id: 'toasts', role: 'status' }, text && h('p', {}, text));
}
