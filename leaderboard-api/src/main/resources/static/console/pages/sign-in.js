import { session } from '../api.js';
import { h } from '../ui/dom.js';
import { field, form, input, submitButton } from '../ui/forms.js';

async function signIn(values) {
  const key = values.get('key').trim();
  if (!/^[ -~]+$/.test(key)) throw new Error('A key has only ASCII letters, digits and punctuation.');
  await session.start(key).catch((problem) => {
    throw problem.status === 401 ? new Error('The service does not know that key.') : problem;
  });
}

export function signInPage() {
  return h(
    'div',
    { class: 'card narrow padded' },
    form(
      { submit: signIn, buttons: submitButton('Sign in') },
      h('h1', {}, 'Sign in'),
      h(
        'p',
        { class: 'muted' },
        'Any key shows standings. An admin key also creates boards, imports, bans and closes periods.',
      ),
      field(
        'API key',
        input('key', { type: 'password', required: true, 'data-first': true }),
        'Kept in this tab only, until you close it or sign out.',
      ),
    ),
  );
}
