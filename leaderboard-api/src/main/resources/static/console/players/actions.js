// What can be done to a player, other than a ban or a void.

import { boardPath, gamePath, send } from '../api.js';
import { count } from '../format/numbers.js';
import { isAdmin, isAdminOfAll, mayWrite } from '../session.js';
import { ask, confirmation, openDialog } from '../ui/dialogs.js';
import { selectField, textField } from '../ui/fields.js';
import { useForm } from '../ui/forms.js';
import { button, userText } from '../ui/widgets.js';
import { h } from '../view.js';
import { banButton, fullName } from './ban.js';

function GroupDialog({ board, who }) {
  const names = Object.keys(board.groups);
  const form = useForm({ name: names[0], value: '' });

  async function run({ name, value }) {
    await send('PUT', boardPath(board, 'players', who.player, 'groups'), { json: { [name]: value.trim() } });
    return [userText(who.player), value.trim() ? [' is now in ', userText(value)] : ` now has no ${name}`];
  }

  return confirmation(
    form,
    { title: ['Move ', fullName(who), ' to another group'], verb: 'Move player', tone: '', run },
    h('p', {}, 'Their whole entry moves with them, in the periods that have not ended.'),
    selectField(
      form,
      'name',
      'Kind of group',
      names.map((name) => [name, name]),
    ),
    textField(form, 'value', 'New group', { hint: 'Leave it empty to take them out of their group.' }),
  );
}

function askToRemove(board, who) {
  ask({
    title: ['Remove ', fullName(who), ` from ${board.id}?`],
    text: 'Their entries are deleted from every period that is not yet sealed, and they can score again from nothing. This cannot be undone; a ban can.',
    verb: 'Remove entries',
    async run() {
      await send('DELETE', boardPath(board, 'players', who.player));
      return ['Removed the entries of ', userText(who.player)];
    },
  });
}

function askToErase(board, who) {
  const wholeGame = isAdminOfAll();
  ask({
    title: ['Erase ', fullName(who), ` from ${wholeGame ? `every board of the game ${board.game}` : board.id}?`],
    text: 'Their live entries, profile and submissions are deleted. Archived ranks stay under an anonymous id, and a ban stays in force. This cannot be undone.',
    mustType: who.player,
    verb: 'Erase player',
    async run() {
      const reply = await send('POST', (wholeGame ? gamePath : boardPath)(board, 'players', who.player, 'erase'));
      return ['Erased ', userText(who.player), reply && ` from ${count(reply.boards, 'board')}`];
    },
  });
}

export function playerActions(board, who) {
  return [
    mayWrite() && board.groups && button('Move group…', () => openDialog(GroupDialog, { board, who })),
    !who.ban && banButton(board, who),
    isAdmin() && button('Remove…', () => askToRemove(board, who), { class: 'danger' }),
    isAdmin() && button('Erase…', () => askToErase(board, who), { class: 'danger' }),
  ];
}
