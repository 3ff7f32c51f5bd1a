// One dialog at a time. It is drawn apart from the page, so it stays when a refresh removes the row that opened it.

import { h, shared, useLayoutEffect, useRef } from '../view.js';
import { textField } from './fields.js';
import { FieldError, formOf, submitButton, useForm } from './forms.js';
import { refresh } from './live.js';
import { toast } from './toasts.js';
import { button } from './widgets.js';

const UNCONFIRMED = 'The service did not confirm this, so it may or may not be done. It is safe to try again.';

const current = shared(null);

export const openDialog = (View, props) => current.set(h(View, { ...props, key: Symbol() }));

/** The element is closed first, which returns the focus to the control that opened it. */
export function closeDialog() {
  document.querySelector('dialog')?.close();
  current.set(null);
}

export const DialogHost = () => current.use();

export function Dialog({ wide, children }) {
  const element = useRef();
  useLayoutEffect(() => element.current.showModal(), []);
  const onClose = ({ target }) => target.isConnected && current.set(null);
  return h('dialog', { ref: element, class: wide ? 'wide' : '', 'aria-labelledby': 'dialog-title', onClose }, children);
}

export const dialogTitle = (title) => h('h2', { id: 'dialog-title' }, title);

/**
 * A dialog around a form. Its button calls run(values), announces the text that this resolves to, and refreshes the
 * page. Before a dangerous action the focus starts on Cancel or on the text to type, so a stray Enter does no harm.
 *
 * @param verb the button's label; without one the dialog can only be cancelled
 * @param mustType a text that the user has to type before the action is run
 */
export function confirmation(form, { title, verb, tone = 'danger', mustType, wide, run }, ...content) {
  async function submit(values) {
    if (!verb) return;
    if (mustType && values.confirmation?.trim() !== mustType) {
      throw new FieldError('confirmation', `Type ${mustType} to go ahead.`);
    }
    const done = await run(values).catch((error) => {
      const failure = error.status === 0 || error.status === 504 ? new Error(UNCONFIRMED) : error;
      // Closing the dialog does not take its request back.
      if (!form.element.current) toast([title, ' ', failure.message]);
      throw failure;
    });
    if (form.element.current) closeDialog();
    toast(done);
    refresh();
  }

  const buttons = [
    button('Cancel', closeDialog, { autofocus: tone === 'danger' && !mustType }),
    verb && submitButton(form, verb, tone),
  ];
  return h(
    Dialog,
    { wide },
    formOf(
      form,
      { submit, buttons },
      dialogTitle(title),
      ...content,
      mustType && textField(form, 'confirmation', ['Type ', h('code', {}, mustType), ' to confirm']),
    ),
  );
}

const Question = ({ text, ...question }) => confirmation(useForm({}), question, h('p', {}, text));

/** Opens a `confirmation` that has a `text` and no fields of its own. */
export const ask = (question) => openDialog(Question, question);
