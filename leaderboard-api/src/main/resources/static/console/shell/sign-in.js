import { path, send } from '../api.js';
import { startSession } from '../session.js';
import { textField } from '../ui/fields.js';
import { FieldError, formOf, submitButton, useForm } from '../ui/forms.js';
import { h, useLayoutEffect } from '../view.js';

async function signIn({ key }) {
  const secret = key.trim();
  if (!/^[ -~]+$/.test(secret)) throw new FieldError('key', 'A key has only ASCII letters, digits and punctuation.');
  const grant = await send('GET', path('me'), { secret }).catch((problem) => {
    throw problem.status === 401 ? new FieldError('key', 'The service does not know that key.') : problem;
  });
  startSession(secret, grant);
}

export function SignInPage() {
  const form = useForm({});
  useLayoutEffect(() => form.element.current.elements.key.focus(), []);
  return h(
    'div',
    { class: 'card narrow' },
    formOf(
      form,
      { submit: signIn, buttons: submitButton(form, 'Sign in') },
      h('h1', {}, 'Sign in'),
      h('p', { class: 'muted' }, 'Any key shows standings and players. An admin key can also change them.'),
      textField(form, 'key', 'API key', {
        type: 'password',
        required: true,
        hint: 'Kept in this tab only, until you close it or sign out.',
      }),
    ),
  );
}
