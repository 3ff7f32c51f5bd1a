// Corrects an archived period, after showing whose prizes would change.

import { boardPath, get, send } from '../api.js';
import { count } from '../format/numbers.js';
import { capitalised } from '../format/words.js';
import { playerRoute } from '../routes.js';
import { confirmation, openDialog } from '../ui/dialogs.js';
import { fieldRow, linesField, options, textField } from '../ui/fields.js';
import { FieldError, formOf, submitButton, useForm } from '../ui/forms.js';
import { shown, useLive } from '../ui/live.js';
import { shownInPages, usePages } from '../ui/paging.js';
import { empty, notice } from '../ui/states.js';
import { table } from '../ui/table.js';
import { badge, card, link, muted, padded, periodState, userText } from '../ui/widgets.js';
import { h, useState } from '../view.js';

/** The service lists no more changes than this in one reply. */
const MOST_CHANGES = 1000;

const ids = (lines = '') =>
  lines
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

function changesTable(board, changes) {
  const prize = (name) => (name ? badge(userText(name), 'prize') : muted('No prize'));
  const columns = [
    { title: 'Player', kind: 'name', cell: ({ player }) => link(playerRoute(board.id, player), userText(player)) },
    changes.some(({ per }) => per) && { title: 'Within', cell: ({ per }) => per ?? 'the whole board' },
    { title: 'Before', cell: ({ from }) => prize(from) },
    { title: 'After', cell: ({ to }) => prize(to) },
  ];
  return table(columns, changes);
}

function PreviewDialog({ board, period, revision, amendment, changes, onDone }) {
  async function run() {
    const target = boardPath(board, 'periods', period, 'amend');
    const now = await send('POST', target, { json: { ...amendment, dryRun: true } });
    if (JSON.stringify(now.changes) !== JSON.stringify(changes)) {
      throw new Error('Nothing was published, because other prizes would change by now. Cancel, and preview it again.');
    }
    const result = await send('POST', target, { json: amendment });
    onDone();
    if (result.revision === revision) return `There was nothing to change in ${period}`;
    return `Published revision ${result.revision} of ${period}`;
  }

  const outcome = `${changes.length >= MOST_CHANGES ? 'At least ' : ''}${count(changes.length, 'prize')} would change.`;
  return confirmation(
    useForm({}),
    { title: `Amend ${period} of ${board.id}?`, verb: 'Publish amendment', wide: true, run },
    h(
      'p',
      {},
      'The corrected ranking replaces the archived one for every reader. Prizes that were paid are not taken back.',
    ),
    notice(changes.length ? 'warning' : 'info', changes.length ? outcome : 'Nobody’s prize would change.'),
    changes.length > 0 && changesTable(board, changes),
  );
}

/** The service names a player whom it does not know, but not the list that they are in. */
function atItsField(problem, amendment) {
  const isNamed = (player) => problem.message.startsWith(`player '${player}'`);
  const field = ['disqualify', 'reinstate'].find((name) => amendment[name].some(isNamed));
  return field ? new FieldError(field, capitalised(problem.message)) : problem;
}

function AmendForm({ board, period, revision }) {
  const form = useForm({});

  async function submit(values) {
    const amendment = {
      disqualify: ids(values.disqualify),
      reinstate: ids(values.reinstate),
      reason: values.reason || null,
    };
    const { changes } = await send('POST', boardPath(board, 'periods', period, 'amend'), {
      json: { ...amendment, dryRun: true },
    }).catch((problem) => Promise.reject(atItsField(problem, amendment)));
    const onDone = () => Object.keys(values).forEach((name) => form.set(name, ''));
    openDialog(PreviewDialog, { board, period, revision, amendment, changes, onDone });
  }

  return formOf(
    form,
    { submit, buttons: submitButton(form, 'Preview amendment') },
    h('p', { class: 'muted' }, 'An amendment also applies every void that was made since the last revision.'),
    fieldRow(
      linesField(form, 'disqualify', 'Disqualify', { hint: 'One player id on each line; not nicknames.' }),
      linesField(form, 'reinstate', 'Reinstate', {
        hint: 'Ids of players who were disqualified, or banned at the seal.',
      }),
    ),
    textField(form, 'reason', 'Reason', { hint: 'It goes into the audit trail.' }),
  );
}

function Revisions({ board, period, revision }) {
  const [chosen, setChosen] = useState(revision);
  const pages = usePages(boardPath(board, 'periods', period, 'amendments', chosen), { limit: 25 }, 'changes');
  const revisions = Array.from({ length: revision - 1 }, (_, index) => [
    revision - index,
    `Revision ${revision - index}`,
  ]);
  const onChange = ({ target }) => setChosen(target.value);
  return card(
    {
      title: 'Prizes that changed',
      tools: h('select', { 'aria-label': 'Revision', value: chosen, onChange }, options(revisions)),
    },
    shownInPages(
      pages,
      (changes) => changesTable(board, changes),
      empty('None', 'This revision changed nobody’s prize.'),
    ),
  );
}

export function AmendPage({ board, route }) {
  const live = useLive(
    () => get(boardPath(board, 'periods', route.period, 'entries'), { limit: 1 }),
    [route.period],
    10,
  );
  return shown(live, (summary) => {
    const { period, state, revision } = summary;
    const subject = { board, period, revision };
    return h(
      'div',
      { class: 'stack medium', key: period },
      card(
        { title: ['Amend ', link({ board: board.id, period }, period)], tools: h('span', {}, periodState(summary)) },
        state === 'archived'
          ? padded(h(AmendForm, subject))
          : empty('Not archived yet', 'Until the seal, ban the player or void their submissions.'),
      ),
      revision > 1 && h(Revisions, { ...subject, key: revision }),
    );
  });
}
