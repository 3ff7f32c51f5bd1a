// What can be done to a period, from its standings and from the list of periods.

import { boardPath, get, request, send } from '../api.js';
import { count } from '../format/numbers.js';
import { duration, seconds } from '../format/times.js';
import { cadenceOf } from '../format/words.js';
import { FILE_TYPES } from '../imports/file.js';
import { isAdmin } from '../session.js';
import { ask } from '../ui/dialogs.js';
import { toast } from '../ui/toasts.js';
import { button, link } from '../ui/widgets.js';
import { h } from '../view.js';

async function askToClose(board, period) {
  // Both are read afresh, so that the warning is about the keep and the entries as they are now.
  const [{ cadences }, { state, total }] = await Promise.all([
    get(boardPath(board)),
    get(boardPath(board, 'periods', period, 'entries'), { limit: 1 }),
  ]);
  const { keep } = cadences[cadenceOf(period)];
  const early = state === 'open';
  const deletes = keep !== 'forever' && seconds(keep) === 0;
  const outcome = deletes
    ? `This board keeps no archive of such periods, so closing it deletes its ${count(total, 'entry', 'entries')} for good.`
    : `Its ranks become final and are archived ${keep === 'forever' ? 'for ever' : `for ${duration(keep)}, and then deleted`}.`;
  ask({
    title: `Close ${period} of ${board.id}?`,
    text: `${early ? 'This period has not ended.' : 'This ends its time for late scores and review: afterwards, only an amendment takes a cheat out.'} ${outcome} It never takes a score again. This cannot be undone.`,
    mustType: period,
    verb: deletes ? 'Close and delete' : 'Close period',
    async run() {
      await send('POST', boardPath(board, 'periods', period, 'close'), { query: { force: early } });
      return `Closed ${period}`;
    },
  });
}

/** The control that closes a live period or amends an archived one, if the key and the period allow either. */
export function periodAction(board, { period, state }) {
  if (!isAdmin() || state === 'sealed' || cadenceOf(period) === 'rolling') return null;
  if (state === 'archived') {
    return link({ board: board.id, page: 'amend', period }, 'Amend…', {
      class: 'button',
      'aria-label': `Amend ${period}`,
    });
  }
  const close = () => askToClose(board, period).catch((error) => toast(`Cannot close ${period} now. ${error.message}`));
  return button('Close…', close, { class: 'danger', 'aria-label': `Close ${period}` });
}

/** A link cannot carry the key, so the file is fetched and then handed to the browser. */
async function download(board, period, group, extension) {
  const name = `${[board.id, period, group].filter(Boolean).join('-').replaceAll(':', '-')}.${extension}`;
  toast(`Exporting ${name}…`);
  try {
    const target = boardPath(board, 'periods', period, 'export');
    const response = await request('GET', target, { query: { group }, accept: FILE_TYPES[extension] });
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement('a'), { href, download: name }).click();
    URL.revokeObjectURL(href);
    toast(`Exported ${name}`);
  } catch (error) {
    toast(`The export failed. ${error.message}`);
  }
}

const EXPORTS = { csv: 'CSV', xlsx: 'Excel', ndjson: 'NDJSON' };

export function exportButtons(board, period, group) {
  const one = ([extension, label]) =>
    button(label, () => download(board, period, group, extension), { 'aria-label': `Export ${label}` });
  return h(
    'div',
    { class: 'segments' },
    h('span', { 'aria-hidden': true }, 'Export'),
    Object.entries(EXPORTS).map(one),
  );
}
