// Data that is loaded again every few seconds, and is kept on show through an outage.

import { Problem, unreachable } from '../api.js';
import { h, useLayoutEffect, useRef, useState } from '../view.js';
import { pressEnded } from './press.js';
import { failure, loading, notice } from './states.js';
import { button } from './widgets.js';

/** A load that takes this long is reported while it goes on. */
const SLOW_MS = 3000;
const RETRY_SECONDS = 2;

const running = new Set();

/** Loads everything on the page again, as after a change. */
export const refresh = () => running.forEach((update) => update());

document.addEventListener('visibilitychange', () => document.hidden || refresh());

/** Calls `load` until the returned function is called. Each outcome, {data} or {error}, goes to `report`. */
function poll(load, seconds, report) {
  let timer;
  let latest;

  async function update() {
    const attempt = (latest = Symbol());
    clearTimeout(timer);
    const publish = (outcome) => pressEnded().then(() => attempt === latest && report(outcome));
    timer = setTimeout(() => publish({ error: unreachable() }), SLOW_MS);
    const outcome = await load().then(
      (data) => ({ data }),
      (error) => ({ error }),
    );
    if (attempt !== latest) return;
    clearTimeout(timer);
    await publish(outcome);
    if (attempt !== latest) return;
    if (outcome.error && !(outcome.error instanceof Problem)) reportError(outcome.error);
    const wait = outcome.error?.temporary ? RETRY_SECONDS : seconds;
    if (wait) timer = setTimeout(() => document.hidden || update(), wait * 1000);
  }

  running.add(update);
  update();
  return () => {
    running.delete(update);
    latest = null;
    clearTimeout(timer);
  };
}

/**
 * Gives {data, error, outdated}. It loads at once, when `inputs` change, and then every `seconds` if those are given.
 * While the data is still that of earlier inputs, `outdated` is true.
 */
export function useLive(load, inputs, seconds) {
  const [state, setState] = useState({});
  const subject = JSON.stringify(inputs);
  const loader = useRef();
  loader.current = load;
  useLayoutEffect(() => {
    const report = ({ data, error }) =>
      setState((old) => (error?.temporary ? { ...old, error } : { data, error, subject, loadedAt: new Date() }));
    return poll(async () => loader.current(), seconds, report);
  }, [subject]);
  return { ...state, outdated: state.subject !== subject };
}

function staleWarning({ error, loadedAt }) {
  const text = `Out of date since ${loadedAt.toLocaleTimeString('en-GB')}; trying again. ${error.message}`;
  return notice('warning stale', h('span', {}, text), button('Try now', refresh));
}

/** Shows draw(data) for a state of `useLive`, or what stands in for it. */
export function shown(live, draw) {
  const { data, error, outdated } = live;
  if (data === undefined) return error ? failure(error, error.temporary && button('Try now', refresh)) : loading();
  return h(
    'div',
    { class: 'live', 'aria-busy': outdated },
    h('div', { role: 'status' }, error && staleWarning(live)),
    draw(data),
  );
}
