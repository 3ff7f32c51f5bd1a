// Fields for durations and instants. The form holds them in the API's notation, which the user never sees.

import { instantAt, seconds, SECONDS_IN, wallClock } from '../format/times.js';
import { h, useState } from '../view.js';
import { field, options } from './fields.js';

const UNITS = { second: 'seconds', minute: 'minutes', hour: 'hours', day: 'days' };

/** Keeps what was typed for as long as the form holds the value that it gave, so that 60 minutes do not become 1 hour. */
function useTyped(form, name, fromValue, toValue) {
  const [last, setLast] = useState(null);
  const value = form.get(name) ?? '';
  function setTyped(typed) {
    setLast({ typed, value: toValue(typed) });
    form.set(name, toValue(typed));
  }
  return [last?.value === value ? last.typed : fromValue(value), setTyped];
}

function split(value) {
  if (value === 'forever') return { amount: '', unit: value };
  const total = seconds(value);
  const unit = total ? (Object.keys(SECONDS_IN).find((one) => total % SECONDS_IN[one] === 0) ?? 'second') : 'minute';
  return { amount: value && String(total / SECONDS_IN[unit]), unit };
}

function join({ amount, unit }) {
  if (unit === 'forever') return unit;
  return amount && `PT${Number((amount * SECONDS_IN[unit]).toFixed(6))}S`;
}

function Duration({ form, name, label, hint, forever, required = true, disabled }) {
  const [typed, setTyped] = useTyped(form, name, split, join);
  const amount = { type: 'number', min: 0, step: 'any', required, value: typed.amount };
  return field(form, name, label, hint, (ties) =>
    h(
      'div',
      { class: 'joined' },
      h('input', {
        ...ties,
        ...amount,
        disabled: disabled || typed.unit === 'forever',
        onInput: ({ target }) => setTyped({ ...typed, amount: target.value }),
      }),
      h(
        'select',
        {
          name: `${name}-unit`,
          'aria-label': `${label}: unit`,
          value: typed.unit,
          disabled,
          onChange: ({ target }) => setTyped({ ...typed, unit: target.value }),
        },
        options(forever ? { ...UNITS, forever: 'for ever' } : UNITS),
      ),
    ),
  );
}

/** With `forever`, that is offered among the units. */
export const durationField = (form, name, label, more) => h(Duration, { form, name, label, ...more });

function Instant({ form, name, label, hint, timeZone, required }) {
  const [typed, setTyped] = useTyped(
    form,
    name,
    (value) => value && wallClock(value, timeZone).replace(/:00$/, ''),
    // A year that is still being typed has too few digits to be placed in a zone.
    (clock) => (/^[1-9]\d{3}-/.test(clock) ? instantAt(clock, timeZone) : clock),
  );
  const onInput = ({ target }) => setTyped(target.value);
  const limits = { min: '1970-01-01T00:00', max: '9999-12-31T23:59', step: typed.length > 16 ? 1 : 60 };
  return field(form, name, label, hint, (ties) =>
    h('input', { ...ties, ...limits, type: 'datetime-local', required, value: typed, onInput }),
  );
}

/** The time is entered by the clocks of `timeZone`. */
export const instantField = (form, name, label, more) => h(Instant, { form, name, label, ...more });
