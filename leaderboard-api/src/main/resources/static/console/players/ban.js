// Reading, making and lifting one player's ban.

import { boardPath, find, gamePath, send } from '../api.js';
import { count } from '../format/numbers.js';
import { time } from '../format/times.js';
import { nicknameOf } from '../format/words.js';
import { isAdmin, isAdminOfAll } from '../session.js';
import { ask, confirmation, openDialog } from '../ui/dialogs.js';
import { selectField, textField } from '../ui/fields.js';
import { FieldError, useForm } from '../ui/forms.js';
import { notice } from '../ui/states.js';
import { instantField } from '../ui/time-fields.js';
import { button, userText } from '../ui/widgets.js';
import { h } from '../view.js';

/** Null if the player is not banned, and for a key that may not see bans. */
export const loadBan = async (board, player) => (isAdmin() ? find(boardPath(board, 'bans', player)) : null);

/** The id, and the nickname if there is one, for a title that must leave no doubt who is meant. */
export function fullName({ player, profile }) {
  return [userText(player), nicknameOf(profile) && [' (', userText(nicknameOf(profile)), ')']];
}

function BanDialog({ board, who }) {
  const form = useForm({ scope: 'board' });

  async function run({ scope, reason, until }) {
    if (Date.parse(until) <= Date.now()) throw new FieldError('until', 'Choose a time in the future.');
    const target = (scope === 'game' ? gamePath : boardPath)(board, 'bans', who.player);
    const { entries } = await send('PUT', target, { json: { reason: reason || null, until: until || null } });
    const hidden = entries.length
      ? `This hides ${count(entries.length, 'entry', 'entries')}.`
      : 'They had no live entries to hide.';
    return ['Banned ', userText(who.player), `. ${hidden}`];
  }

  const scopes = { board: `This board, ${board.id}`, game: `Every board of the game ${board.game}` };
  return confirmation(
    form,
    { title: ['Ban ', fullName(who), '?'], verb: 'Ban player', run },
    who.known === false &&
      notice('warning', 'No player has this id. The ban affects only someone who later uses exactly this id.'),
    h(
      'p',
      {},
      'The player leaves every period that is not yet sealed, and new scores are refused. Lifting the ban restores their entries.',
    ),
    selectField(form, 'scope', 'Ban from', isAdminOfAll() ? scopes : { board: scopes.board }),
    textField(form, 'reason', 'Reason', { hint: 'Other admins see it, and it goes into the audit trail.' }),
    instantField(form, 'until', `Until (${board.timeZone})`, {
      timeZone: board.timeZone,
      hint: 'Leave it empty for no end.',
    }),
  );
}

/** @param who {player, profile}, with `known: false` for an id under which nothing is stored */
export function banButton(board, who, label = 'Ban…') {
  return isAdmin() && button(label, () => openDialog(BanDialog, { board, who }), { class: 'danger' });
}

function askToLift(board, { player, game }) {
  ask({
    title: ['Lift the ban on ', userText(player), ` in ${game ? `the whole game ${game}` : board.id}?`],
    text: `Their entries return to every period that is not yet sealed, and they can score again${game ? ', except on a board that has its own ban on them' : ''}.`,
    verb: 'Lift ban',
    tone: '',
    async run() {
      await send('DELETE', (game ? gamePath : boardPath)(board, 'bans', player));
      const remains = game && (await loadBan(board, player));
      return ['Lifted the ban on ', userText(player), remains && `. A ban from ${board.id} itself remains.`];
    },
  });
}

export function liftButton(board, ban) {
  if (ban.game && !isAdminOfAll()) return null;
  return button('Lift ban…', () => askToLift(board, ban), { 'aria-label': `Lift the ban on ${ban.player}` });
}

export function banNotice(board, ban) {
  const { game, by, at, until, reason } = ban;
  const when = (instant) => time(instant, board.timeZone);
  const text = [
    h('strong', {}, `Banned from ${game ? `the whole game ${game}` : board.id}`),
    `${by ? ` by ${by}` : ''}${at ? ` on ${when(at)}` : ''}, ${until ? `until ${when(until)}` : 'with no end'}.`,
    reason && [' Reason: ', userText(reason)],
  ];
  return notice('error banned', h('span', {}, text), liftButton(board, ban));
}
