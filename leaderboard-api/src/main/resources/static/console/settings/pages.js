// The pages that show, create and change a board's definition.

import { boardPath, get, send } from '../api.js';
import { go } from '../routes.js';
import { isAdmin } from '../session.js';
import { ask } from '../ui/dialogs.js';
import { formOf, submitButton, useForm } from '../ui/forms.js';
import { shown, useLive } from '../ui/live.js';
import { button, buttons, card, facts, link, pageHeader } from '../ui/widgets.js';
import { h, useState } from '../view.js';
import { cadencesSection } from './cadences.js';
import { NEW_BOARD, toDraft } from './draft.js';
import { reviewChanges, reviewNewBoard } from './review.js';
import { calendarSection, groupsSection, identitySection, rankingSection, storageSection } from './sections.js';
import { describe } from './sentences.js';

const SECTIONS = [identitySection, rankingSection, calendarSection, groupsSection, cadencesSection, storageSection];

function SettingsForm(props) {
  // A later load of the definition must not disturb what is being edited.
  const [board] = useState(props.board);
  const form = useForm(() => toDraft(board ?? NEW_BOARD));
  const cancel = link(board ? { board: board.id, page: 'definition' } : {}, 'Cancel', { class: 'button' });
  return formOf(
    form,
    {
      submit: (draft) => (board ? reviewChanges(board, draft) : reviewNewBoard(draft)),
      buttons: [cancel, submitButton(form, board ? 'Review changes' : 'Review board')],
    },
    ...SECTIONS.map((section) => section(form, board)),
  );
}

export const NewBoardPage = () =>
  h('div', { class: 'medium settings' }, pageHeader('New board'), h(SettingsForm, { board: null }));

export function EditBoardPage({ board }) {
  const latest = useLive(() => get(boardPath(board)), []);
  return h(
    'div',
    { class: 'medium settings' },
    shown(latest, (opened) => h(SettingsForm, { board: opened })),
  );
}

function askToDelete(board) {
  ask({
    title: `Delete ${board.id}?`,
    text: 'Every score, archived period, event, profile and ban of this board is deleted with it. This cannot be undone.',
    mustType: board.id,
    verb: 'Delete board',
    async run() {
      await send('DELETE', boardPath(board), { query: { force: true } });
      go({});
      return `Deleted ${board.id}`;
    },
  });
}

export function DefinitionTab({ board }) {
  return h(
    'div',
    { class: 'stack medium' },
    isAdmin() &&
      buttons(
        button('Delete board…', () => askToDelete(board), { class: 'danger' }),
        link({ board: board.id, page: 'edit' }, 'Edit settings', { class: 'button primary' }),
      ),
    describe(board).map(([title, pairs]) => card({ title }, facts(pairs))),
    h(
      'details',
      { class: 'card' },
      h('summary', {}, 'As JSON, for the API'),
      h('pre', {}, JSON.stringify(board, null, 2)),
    ),
  );
}
