// What an operator can do to a board from more than one page.

import { boardPath, send } from './api.js';
import { confirmThen, toast } from './ui/dialogs.js';
import { h } from './ui/dom.js';
import { userText } from './ui/widgets.js';

export function confirmBan(board, player) {
  confirmThen({
    title: ['Ban ', userText(player), ` from ${board.id}?`],
    text: 'The player leaves every period that is not yet sealed, and new scores are refused. Lifting the ban restores their entries.',
    verb: 'Ban player',
    run: () => send('PUT', boardPath(board.id, 'bans', player)),
    done: ['Banned ', userText(player)],
  });
}

export function confirmLiftingBan(board, player) {
  confirmThen({
    title: ['Lift the ban on ', userText(player), ` in ${board.id}?`],
    text: 'Their entries return to every period that is not yet sealed, and they can score again.',
    verb: 'Lift ban',
    run: () => send('DELETE', boardPath(board.id, 'bans', player)),
    done: ['Lifted the ban on ', userText(player)],
  });
}

/** A button that seals the period, or nothing if it is sealed already. */
export function closeButton(board, { period, state }) {
  if (state === 'sealed' || state === 'archived') return null;
  const early = state === 'open';
  const onclick = () =>
    confirmThen({
      title: `Close ${period} of ${board.id}?`,
      text: `${early ? 'This period has not ended. ' : ''}Its ranks become final and it never takes a score again. This cannot be undone.`,
      mustType: early && period,
      verb: 'Close period',
      run: () => send('POST', boardPath(board.id, 'periods', period, 'close'), { query: early ? { force: true } : {} }),
      done: `Closed ${period}`,
    });
  return h('button', { class: 'danger', 'aria-label': `Close ${period}`, onclick }, 'Close period…');
}

const EXPORTS = { csv: 'text/csv', ndjson: 'application/x-ndjson' };

/** A link cannot carry the key, so the file is fetched and then handed to the browser. */
async function download(board, period, extension) {
  const name = `${board.id}-${period.replaceAll(':', '-')}.${extension}`;
  toast(`Exporting ${name}…`);
  try {
    const response = await send('GET', boardPath(board.id, 'periods', period, 'export'), {
      accept: EXPORTS[extension],
    });
    const url = URL.createObjectURL(await response.blob());
    h('a', { href: url, download: name }).click();
    URL.revokeObjectURL(url);
  } catch (error) {
    toast(`The export failed. ${error.message}`);
  }
}

export function exportButtons(board, period) {
  return Object.keys(EXPORTS).map((extension) =>
    h('button', { onclick: () => download(board, period, extension) }, `Export ${extension.toUpperCase()}`),
  );
}
