// What stands in for data that is absent, late or refused.

import { h } from '../view.js';
import { card } from './widgets.js';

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

/** These replace details that tell a programmer which call to make. */
const TEXTS = { 'board-not-found': 'It may have been deleted, or the link may be mistyped.' };

const state = (kind, title, text, action) => h('div', { class: kind }, h('h3', {}, title), h('p', {}, text), action);

export const loading = () => h('div', { class: 'state loading muted' }, 'Loading…');

export const empty = (title, text, action) => state('state', title, text, action);

export const failure = ({ code, message }, action) =>
  state('state failed', TITLES[code] ?? 'Something went wrong', TEXTS[code] ?? message, action);

export const notAllowed = () =>
  card({}, empty('This key cannot open this page', 'Sign out, then sign in with an admin key that covers it.'));

/** @param tone {'info' | 'success' | 'warning' | 'error'} */
export const notice = (tone, ...text) => h('div', { class: `notice ${tone}` }, ...text);
