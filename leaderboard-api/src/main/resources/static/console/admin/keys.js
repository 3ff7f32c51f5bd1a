import { path, send } from '../api.js';
import { ROLES } from '../format/words.js';
import { me } from '../session.js';
import { ask, closeDialog, Dialog, dialogTitle, openDialog } from '../ui/dialogs.js';
import { selectField, textField } from '../ui/fields.js';
import { FieldError, formOf, submitButton, useForm } from '../ui/forms.js';
import { refresh } from '../ui/live.js';
import { shownInPages, usePages } from '../ui/paging.js';
import { notice } from '../ui/states.js';
import { table } from '../ui/table.js';
import { badge, button, buttons, card, muted, pageHeader } from '../ui/widgets.js';
import { h, useState } from '../view.js';

function SecretDialog({ made: { name, key } }) {
  const [copied, setCopied] = useState(false);
  const copy = () => navigator.clipboard.writeText(key).then(() => setCopied(true));
  return h(
    Dialog,
    {},
    h(
      'div',
      { class: 'stack' },
      dialogTitle(`The key ${name} is ready`),
      notice('warning', 'Copy it now. The service keeps only a digest, so it cannot be shown again.'),
      h('code', { class: 'secret' }, key),
      // A page that is not served over HTTPS has no clipboard.
      buttons(
        navigator.clipboard && button(copied ? 'Copied' : 'Copy', copy),
        button('Done', closeDialog, { class: 'primary' }),
      ),
    ),
  );
}

function NewKeyDialog() {
  const form = useForm({ role: 'read', boards: '' });

  async function submit({ name, role, boards }) {
    const patterns = boards.split(/[\s,]+/).filter(Boolean);
    const json = { name, role, boards: patterns.length ? patterns : null };
    const made = await send('POST', path('keys'), { json }).catch((problem) => {
      throw problem.status === 409 ? new FieldError('name', 'Another key has this name.') : problem;
    });
    openDialog(SecretDialog, { made });
    refresh();
  }

  return h(
    Dialog,
    {},
    formOf(
      form,
      { submit, buttons: [button('Cancel', closeDialog), submitButton(form, 'Make key')] },
      dialogTitle('New key'),
      textField(form, 'name', 'Name', {
        required: true,
        hint: 'The audit trail shows it, so give each person or program their own.',
      }),
      selectField(form, 'role', 'Role', ROLES),
      textField(form, 'boards', 'Boards', {
        placeholder: 'All boards',
        hint: 'Ids, or patterns such as game1-*, with commas between them.',
      }),
    ),
  );
}

function revokeButton({ name, configured }) {
  if (configured) return muted('In the service’s settings');
  const own = name === me.get().name ? ' You are signed in with it, and will be signed out.' : '';
  const revoke = () =>
    ask({
      title: `Revoke the key ${name}?`,
      text: `Whatever uses it is refused within five seconds. This cannot be undone.${own}`,
      verb: 'Revoke key',
      run: () => send('DELETE', path('keys', name)).then(() => `Revoked ${name}`),
    });
  return button('Revoke…', revoke, { class: 'danger', 'aria-label': `Revoke ${name}` });
}

const COLUMNS = [
  { title: 'Name', kind: 'name', cell: ({ name }) => [name, name === me.get().name && [' ', badge('you')]] },
  { title: 'Role', cell: ({ role }) => ROLES[role] },
  { title: 'Boards', kind: 'wraps', cell: ({ boards }) => boards?.map((pattern) => badge(pattern)) ?? 'All' },
  { title: 'Action', kind: 'action', cell: revokeButton },
];

export function KeysPage() {
  const pages = usePages(path('keys'), { limit: 50 }, 'keys', 30);
  return [
    pageHeader(
      'Keys',
      button('New key', () => openDialog(NewKeyDialog), { class: 'primary' }),
    ),
    card(
      {},
      shownInPages(pages, (keys) => table(COLUMNS, keys, { keyOf: ({ name }) => name })),
    ),
  ];
}
