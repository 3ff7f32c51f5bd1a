// Everything that identifies a view is in the address, as #/?board=arena&page=periods, so any view can be shared.

export function currentRoute() {
  return Object.fromEntries(new URLSearchParams(location.hash.replace(/^#\/?/, '')));
}

/** A query string, with its question mark, of the parameters that have a value. */
export function queryString(parameters = {}) {
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => (value ?? '') !== ''));
  return query.size ? `?${query}` : '';
}

export const href = (route) => `#/${queryString(route)}`;

/** Draws the current page again with fresh data. */
export function redraw() {
  dispatchEvent(new HashChangeEvent('hashchange'));
}

export function go(route) {
  if (location.hash === href(route)) redraw();
  else location.hash = href(route);
}

export function onRouteChange(listener) {
  addEventListener('hashchange', listener);
}
