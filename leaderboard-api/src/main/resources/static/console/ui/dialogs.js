import { redraw } from '../routes.js';
import { h } from './dom.js';
import { field, form, input, submitButton } from './forms.js';

const TOAST_MS = 5000;

export function toast(text) {
  const message = h('p', {}, text);
  document.getElementById('toasts').replaceChildren(message);
  setTimeout(() => message.remove(), TOAST_MS);
}

/**
 * Asks before calling run(), then announces `done` and redraws the page. The focus starts on Cancel or on the
 * text that must be typed, so a stray Enter does no harm. A refusal is shown in the dialog.
 */
export function confirmThen({ title, text, mustType, verb, run, done }) {
  async function submit(values) {
    if (mustType && values.get('confirmation').trim() !== mustType) throw new Error(`Type ${mustType} to go ahead.`);
    await run();
    dialog.close();
    toast(done);
    redraw();
  }

  const cancel = h('button', { type: 'button', onclick: () => dialog.close() }, 'Cancel');
  const dialog = h(
    'dialog',
    { 'aria-labelledby': 'dialog-title', onclose: () => dialog.remove() },
    form(
      { submit, buttons: [cancel, submitButton(verb, 'primary danger')] },
      h('h2', { id: 'dialog-title' }, title),
      h('p', { class: 'muted' }, text),
      mustType && field(['Type ', h('code', {}, mustType), ' to confirm'], input('confirmation', { required: true })),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
}
