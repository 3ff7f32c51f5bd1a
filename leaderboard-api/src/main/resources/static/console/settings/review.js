// Shows what saving the form would do, as the service has worked it out, and then does it.

import { boardPath, find, get, send } from '../api.js';
import { seconds } from '../format/times.js';
import { listed } from '../format/words.js';
import { go } from '../routes.js';
import { confirmation, openDialog } from '../ui/dialogs.js';
import { checkField } from '../ui/fields.js';
import { FieldError, useForm } from '../ui/forms.js';
import { notice } from '../ui/states.js';
import { table } from '../ui/table.js';
import { facts, muted } from '../ui/widgets.js';
import { useState } from '../view.js';
import { difference, patched, toDefinition, toDraft } from './draft.js';
import { forceRefusal, needsForce, reworded } from './refusals.js';
import { changedFacts, describe } from './sentences.js';

const COLUMNS = [
  { title: 'Setting', kind: 'name', cell: ({ label }) => label },
  { title: 'Now', kind: 'wraps muted', cell: ({ from }) => from ?? 'Not set' },
  { title: 'After saving', kind: 'wraps', cell: ({ to }) => to ?? muted('Not set') },
];

const refuse = (error) => Promise.reject(reworded(error));

async function changesFor(board, json) {
  const query = { apply: true, dryRun: true, force: true };
  return (await send('PUT', boardPath(board), { json, query }).catch(refuse)).changes;
}

function NewBoardDialog({ board }) {
  async function run() {
    await send('PUT', boardPath(board), { json: board }).catch(refuse);
    go({ board: board.id });
    return `Created ${board.id}`;
  }
  return confirmation(
    useForm({}),
    { title: `Create ${board.id}?`, verb: 'Create board', tone: '', wide: true, run },
    facts(describe(board).flatMap(([, pairs]) => pairs)),
  );
}

export async function reviewNewBoard(draft) {
  const board = { id: draft.board.trim() };
  const existing = await find(boardPath(board)).catch((problem) => {
    throw problem.status === 403 ? new FieldError('board', 'Your key does not cover this id.') : problem;
  });
  if (existing) throw new FieldError('board', 'A board with this id exists already.');
  const changes = await changesFor(board, toDefinition(draft));
  openDialog(NewBoardDialog, { board: Object.fromEntries(changes.map(({ setting, to }) => [setting, to])) });
}

/** All that forcing the change may delete, since the service names only its first objection. */
function atStake(board, patch) {
  const length = (keep) => (keep === 'forever' ? Infinity : seconds(keep));
  const after = patched(board, patch).cadences;
  const archives = Object.entries(board.cadences)
    .filter(([cadence, { keep }]) => keep && after[cadence]?.keep && length(after[cadence].keep) < length(keep))
    .map(([cadence]) => `the ${cadence} archives that are older than their new limit`);
  const windows = (board.cadences.rolling?.windows ?? [])
    .filter(({ name }) => !after.rolling?.windows.some((kept) => kept.name === name))
    .map(({ name }) => `the entries of the window ${name}`);
  return [...archives, ...windows];
}

function ChangesDialog({ board, patch, changes }) {
  const form = useForm({});
  const [destructive, setDestructive] = useState(false);

  async function run({ ended, force }) {
    await send('PATCH', boardPath(board), { json: patch, query: { ended, force } }).catch((error) => {
      if (!needsForce(error)) return refuse(error);
      setDestructive(true);
      throw forceRefusal(error);
    });
    go({ board: board.id, page: 'definition' });
    return `Saved ${board.id}`;
  }

  const changesPrizes = Object.values(patch.cadences ?? {}).some((settings) => settings && 'rewards' in settings);
  return confirmation(
    form,
    {
      title: `Save these changes to ${board.id}?`,
      verb: 'Save changes',
      tone: destructive ? 'danger' : '',
      wide: true,
      run,
    },
    table(COLUMNS, changedFacts(changes, board)),
    changesPrizes &&
      checkField(form, 'ended', 'Also give the new prizes in periods that have ended and are not yet sealed'),
    destructive && notice('warning', `Saving deletes ${listed(atStake(board, patch))}.`),
    destructive && checkField(form, 'force', 'Delete those results for good'),
  );
}

/** Only what was edited is sent, so a change that someone else has made since `opened` stays. */
export async function reviewChanges(opened, draft) {
  const patch = difference(toDefinition(toDraft(opened)), toDefinition(draft));
  const board = await get(boardPath(opened));
  const changes = await changesFor(board, patched(board, patch));
  if (!changes.length) throw new Error('Nothing has been changed.');
  openDialog(ChangesDialog, { board, patch, changes });
}
