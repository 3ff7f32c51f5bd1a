// Imports a file in two steps: a dry run that shows how it is understood, and then the same request for real.

import { boardPath, upload } from '../api.js';
import { count } from '../format/numbers.js';
import { FieldError, formOf, submitButton, useForm } from '../ui/forms.js';
import { refresh, useLive } from '../ui/live.js';
import { toast } from '../ui/toasts.js';
import { card, padded, progress } from '../ui/widgets.js';
import { h, useState } from '../view.js';
import { importRequest } from './choices.js';
import { importFields, openPeriods } from './fields.js';
import { isSendable, peek } from './file.js';
import { RecentImports } from './recent.js';
import { refusalAt } from './refusals.js';
import { forgetRepeatKey } from './repeats.js';
import { report } from './report.js';

const INTERRUPTED =
  'The import was interrupted, and some rows may have been applied. Press the button again to finish it; no row counts twice.';

async function requireSendable(file) {
  if (!file) throw new FieldError('file', 'Choose a file.');
  if (!(await isSendable(file))) {
    throw new FieldError('file', 'The file has changed since you chose it. Choose it again; your other choices stay.');
  }
}

function sending(share, dryRun) {
  if (share < 1) return progress(`Uploading: ${Math.floor(share * 100)}%`, share);
  return progress(dryRun ? 'Checking every row…' : 'Applying the rows…');
}

function ImportForm({ board }) {
  const form = useForm({ charset: 'UTF-8' });
  const { file, charset } = form.values;
  const periods = useLive(() => openPeriods(board), [], 30).data ?? [];
  const start = useLive(() => peek(file, charset), [file?.name, file?.lastModified, charset]).data ?? {
    lines: [],
    headings: [],
  };
  const [work, setWork] = useState(null);
  const [last, setLast] = useState(null);
  // A result holds only for the very choices that gave it.
  const outcome = last?.values === form.values && last;
  const checked = outcome && !outcome.done && !outcome.result.duplicate;

  async function submit(values) {
    await requireSendable(file);
    const dryRun = !checked || values !== outcome.values;
    const { query, ...call } = importRequest(board, values, start.headings.length);
    const onProgress = (share) => setWork(sending(share, dryRun));
    onProgress(0);
    try {
      const result = await upload(boardPath(board, 'imports'), { ...call, query: { ...query, dryRun }, onProgress });
      setLast({ values, result, done: !dryRun });
      if (!dryRun) toast(`Finished importing ${file.name}`);
      if (!dryRun || result.duplicate) forgetRepeatKey(board, file);
    } catch (problem) {
      if (problem.status === 0) await requireSendable(file);
      if (!dryRun && !form.element.current) toast(`The import of ${file.name} stopped. ${problem.message}`);
      if (!problem.temporary) throw refusalAt(board, problem);
      throw dryRun || problem.status === 503 ? problem : new Error(INTERRUPTED);
    } finally {
      setWork(null);
      refresh();
    }
  }

  const label = checked ? `Import ${count(outcome.result.rows, 'row')}` : 'Check file';
  return formOf(
    form,
    { submit, buttons: submitButton(form, label) },
    h('fieldset', { class: 'stack', disabled: form.busy }, importFields(form, board, periods, start)),
    h('div', { class: 'stack report', role: 'status' }, outcome && report(board, outcome.result, outcome.done)),
    work,
  );
}

export function ImportTab({ board }) {
  return h(
    'div',
    { class: 'stack medium' },
    card({ title: 'Import scores' }, padded(h(ImportForm, { board }))),
    h(RecentImports, { board }),
  );
}
