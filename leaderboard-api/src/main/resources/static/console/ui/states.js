// What stands in for data that is absent, late or refused.

import { h } from './dom.js';

const TITLES = {
  'board-not-found': 'No such board',
  'period-not-found': 'No such period',
  'period-expired': 'This period is no longer kept',
  'data-lost': 'Redis has lost part of this board',
  'invalid-request': 'That request is not valid',
  forbidden: 'This key may not see that',
  unavailable: 'Not available just now',
  unreachable: 'Cannot reach the service',
};

export const loading = () => h('div', { class: 'state muted' }, 'Loading…');

export function empty(title, text, action) {
  return h('div', { class: 'state' }, h('h3', {}, title), h('p', {}, text), action);
}

export function failure(error, action) {
  const state = empty(TITLES[error.code] ?? 'Something went wrong', error.message, action);
  state.classList.add('failed');
  return state;
}

/** @param tone {'success' | 'warning' | 'error'} */
export const notice = (tone, ...text) => h('p', { class: `notice ${tone}` }, text);
