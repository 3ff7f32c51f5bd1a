import { h, swap } from './dom.js';
import { failure, loading, notice } from './states.js';

/** How long a page waits for a region's first data before it shows a placeholder instead. */
const PATIENCE_MS = 400;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * A region that shows render(await load()) and loads again every few seconds, until the signal aborts.
 * It rests while the tab is hidden, is redrawn only when the data changed, and keeps its data through an outage.
 */
export async function live({ signal, seconds, load, render }) {
  const content = h('div', {}, loading());
  const warning = h('div', { role: 'status' });
  let shown = null;

  async function update() {
    try {
      const data = await load();
      const snapshot = JSON.stringify(data);
      if (snapshot !== shown) swap(content, render(data));
      shown = snapshot;
      swap(warning);
    } catch (error) {
      if (shown && error.passing) {
        swap(warning, notice('warning', `Out of date; trying again. ${error.message}`));
      } else {
        shown = null;
        swap(warning);
        swap(content, failure(error));
      }
    }
  }

  async function keepUpdating() {
    for (await pause(seconds * 1000); !signal.aborted; await pause(seconds * 1000)) {
      if (!document.hidden) await update();
    }
  }

  const first = update();
  first.then(keepUpdating);
  await Promise.race([first, pause(PATIENCE_MS)]);
  return h('div', {}, warning, content);
}
