// A form's values and its error. Fields are named by their path in the values, as in cadences.daily.rewards[0].name,
// which is also how the service names a field that it refuses.

import { capitalised } from '../format/words.js';
import { h, useLayoutEffect, useRef, useState } from '../view.js';
import { notice } from './states.js';
import { buttons } from './widgets.js';

/** A failure that belongs beside one field. */
export class FieldError extends Error {
  constructor(field, message) {
    super(message);
    this.field = field;
  }
}

const steps = (name) => name.match(/[^.[\]]+/g);

function withValue(parent, [step, ...rest], value) {
  const copy = Array.isArray(parent) ? [...parent] : { ...parent };
  copy[step] = rest.length ? withValue(parent?.[step], rest, value) : value;
  return copy;
}

const fieldIn = (element, name) => element.querySelector(`[data-field="${CSS.escape(name)}"]`);

function reveal(field) {
  field.closest('details')?.setAttribute('open', '');
  field.querySelector('input, select, textarea, button')?.focus({ preventScroll: true });
  field.querySelector(':scope > .field-error').scrollIntoView({ block: 'center' });
}

export function useForm(initial) {
  const [values, setValues] = useState(initial);
  // A password manager can fill a field and submit the form before it has been drawn again.
  const latest = useRef(values);
  const [error, setError] = useState(null);
  const [busy, setBusy] = useState(false);
  const element = useRef();
  useLayoutEffect(() => {
    if (error?.field) reveal(fieldIn(element.current, error.field));
  }, [error]);
  return {
    values,
    latest,
    error,
    busy,
    element,
    setError,
    setBusy,
    get: (name) => steps(name).reduce((value, step) => value?.[step], values),
    set(name, value) {
      latest.current = withValue(latest.current, steps(name), value);
      setValues(latest.current);
      setError(null);
    },
  };
}

/** Puts a failure beside the field that it names, or failing that beside the nearest one that holds that field. */
function placed(element, { field, message, status }) {
  const named = field ?? (status < 500 ? /^[\w.[\]]*/.exec(message)[0] : '');
  for (let name = named; name; name = name.replace(/(^|[.[])[^.[]*$/, '')) {
    if (!fieldIn(element, name)) continue;
    return { field: name, message: field ? message : capitalised(message.slice(named.length).replace(/^:? /, '')) };
  }
  return { message };
}

function requireValid(element) {
  const invalid = element.querySelector(':is(input, select, textarea):invalid');
  if (!invalid) return;
  const message = invalid.validity.valueMissing ? 'This is needed.' : invalid.validationMessage;
  throw new FieldError(invalid.closest('[data-field]').dataset.field, message);
}

/** The element of a form. It runs submit(values), one at a time, and shows a failure where it belongs. */
export function formOf(form, { submit, buttons: controls }, ...fields) {
  async function onSubmit(event) {
    event.preventDefault();
    if (form.busy) return;
    const element = event.currentTarget;
    form.setBusy(true);
    form.setError(null);
    try {
      requireValid(element);
      await submit(form.latest.current);
    } catch (error) {
      form.setError(placed(element, error));
    }
    form.setBusy(false);
  }

  const general = form.error && !form.error.field && notice('error', form.error.message);
  return h(
    'form',
    { class: 'stack', ref: form.element, noValidate: true, 'aria-busy': form.busy, onSubmit },
    ...fields,
    h('div', { role: 'alert' }, general),
    buttons(controls),
  );
}

export const submitButton = (form, label, tone = '') =>
  h('button', { class: `primary ${tone}`, 'aria-disabled': form.busy }, label);
