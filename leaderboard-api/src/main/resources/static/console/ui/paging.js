import { get } from '../api.js';
import { h, useLayoutEffect, useState } from '../view.js';
import { shown, useLive } from './live.js';
import { loading } from './states.js';
import { button, muted } from './widgets.js';

/**
 * Buttons that call `previous` and `next`. One that has nothing to call is marked as disabled but keeps the focus.
 * Only a page's main list may have `shortcuts`.
 */
export function pager({ summary, previous, next, shortcuts }) {
  const step = (label, action, key) =>
    button(label, action || undefined, { 'aria-disabled': !action, 'aria-keyshortcuts': shortcuts ? key : undefined });
  return h(
    'nav',
    { class: 'pager', 'aria-label': 'Pages' },
    muted(summary),
    step('Previous', previous, 'p'),
    step('Next', next, 'n'),
  );
}

/** Loads a list of the API a page at a time. `field` names the items in the reply. */
export function usePages(target, query, field, seconds) {
  const list = JSON.stringify([target, query]);
  const [position, setPosition] = useState({});
  const cursors = position.list === list ? position.cursors : [];
  const turnTo = (next) => setPosition({ list, cursors: next });
  const load = async () => {
    const reply = await get(target, { ...query, cursor: cursors.at(-1) });
    return { reply, items: reply[field], cursors };
  };
  const live = useLive(load, [list, cursors], seconds);
  const emptied = live.data?.items.length === 0 && live.data.cursors.length > 0;
  useLayoutEffect(() => {
    if (emptied && !live.outdated) turnTo(cursors.slice(0, -1));
  }, [live.data]);
  return { ...live, emptied, turnTo };
}

/** Shows draw(items) for a state of `usePages`, or `none` if the whole list is empty. */
export function shownInPages(pages, draw, none, { shortcuts = true } = {}) {
  return shown(pages, ({ reply: { next }, items, cursors }) => {
    if (!items.length) return pages.emptied ? loading() : none;
    return [
      draw(items),
      (next || cursors.length > 0) &&
        pager({
          shortcuts,
          summary: `Page ${cursors.length + 1}`,
          previous: cursors.length > 0 && (() => pages.turnTo(cursors.slice(0, -1))),
          next: next && (() => pages.turnTo([...cursors, next])),
        }),
    ];
  });
}
