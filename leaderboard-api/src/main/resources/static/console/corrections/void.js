// Dialogs that undo submissions. Each first asks the service what it would undo.

import { boardPath, send } from '../api.js';
import { count } from '../format/numbers.js';
import { listed } from '../format/words.js';
import { confirmation, openDialog } from '../ui/dialogs.js';
import { fieldRow, textField } from '../ui/fields.js';
import { useForm } from '../ui/forms.js';
import { refresh, shown, useLive } from '../ui/live.js';
import { notice } from '../ui/states.js';
import { instantField } from '../ui/time-fields.js';
import { userText } from '../ui/widgets.js';
import { h } from '../view.js';

const sendVoid = (board, json) => send('POST', boardPath(board, 'void'), { json });

const extent = ({ voided, players }) => `${count(voided, 'submission')} of ${count(players, 'player')}`;

const sealed = ({ sealedPeriods }) =>
  sealedPeriods.length > 0 && ` To carry this into ${listed(sealedPeriods)}, amend each under Periods.`;

function forecast(plan) {
  if (!plan.voided) return notice('info', 'Nothing matches that has not been voided already.');
  return notice(
    'warning',
    `This undoes ${extent(plan)} for good. Each period that is not sealed becomes as if they had never been sent.`,
    sealed(plan),
  );
}

/** @param filter says which submissions; null while the form does not say that yet */
function useVoid(board, form, title, filter, ...fields) {
  const plan = useLive(() => filter && sendVoid(board, { ...filter, dryRun: true }), [filter]);

  async function run({ reason }) {
    const { voided } = await sendVoid(board, { ...filter, dryRun: true });
    if (voided !== plan.data.voided) {
      refresh();
      throw new Error(`Nothing was voided, because this now matches ${count(voided, 'submission')}. Look again, and confirm.`);
    }
    const result = await sendVoid(board, { ...filter, reason: reason || null });
    const skipped =
      result.skippedPlayers > 0 &&
      ` ${count(result.skippedPlayers, 'player')} could not be corrected; remove them instead.`;
    return [`Voided ${extent(result)}.`, sealed(result), skipped];
  }

  const ready = !plan.outdated && plan.data?.voided > 0;
  return confirmation(
    form,
    { title, verb: ready && `Void ${count(plan.data.voided, 'submission')}`, run },
    ...fields,
    textField(form, 'reason', 'Reason', { hint: 'It goes into the audit trail.' }),
    h(
      'div',
      { role: 'status' },
      shown(plan, (data) => data && forecast(data)),
    ),
  );
}

const VoidDialog = ({ board, title, filter }) => useVoid(board, useForm({}), title, filter);

export const openVoid = (board, title, filter) => openDialog(VoidDialog, { board, title, filter });

export function VoidRangeDialog({ board, player }) {
  const form = useForm({});
  const { receivedFrom, receivedTo } = form.values;
  const range = receivedFrom && receivedTo && { receivedFrom, receivedTo };
  const { timeZone } = board;
  return useVoid(
    board,
    form,
    ['Void submissions of ', userText(player), '?'],
    range || !(receivedFrom || receivedTo) ? { player, ...range } : null,
    h('p', {}, `Give both times, in ${timeZone}, or neither for all that the board still keeps.`),
    fieldRow(
      instantField(form, 'receivedFrom', 'Received from', { timeZone }),
      instantField(form, 'receivedTo', 'Received before', { timeZone }),
    ),
  );
}
