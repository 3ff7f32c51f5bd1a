// Everything that identifies a view is in the address, as #/?board=arena&page=periods, so any view can be shared.

import { shared } from './view.js';

const inAddress = () => Object.fromEntries(new URLSearchParams(location.hash.replace(/^#\/?/, '')));

export const currentRoute = shared(inAddress());
addEventListener('hashchange', () => currentRoute.set(inAddress()));

/** A query string, with its question mark, of the parameters that are not null or undefined. */
export function queryString(parameters = {}) {
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value != null));
  return query.size ? `?${query}` : '';
}

export const href = (route) => `#/${queryString(route)}`;

export function go(route) {
  location.hash = href(route);
}

/** Goes to a route in place of the one on show, which Back then skips. It gives way to a link that has just been followed. */
export function redirect(route) {
  if (href(inAddress()) === href(currentRoute.get())) location.replace(href(route));
}

export const playerRoute = (board, player) => ({ board, page: 'player', player });
