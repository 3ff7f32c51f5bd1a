import { boardPath } from '../api.js';
import { openVoid, VoidRangeDialog } from '../corrections/void.js';
import { formatScore } from '../format/numbers.js';
import { duration, time } from '../format/times.js';
import { isAdmin } from '../session.js';
import { scoreParts } from '../standings/entries.js';
import { openDialog } from '../ui/dialogs.js';
import { shownInPages, usePages } from '../ui/paging.js';
import { empty } from '../ui/states.js';
import { table } from '../ui/table.js';
import { badge, button, card, small, userText, userValue } from '../ui/widgets.js';
import { h } from '../view.js';

const VERBS = { increment: 'Add', set: 'Set to', best: 'Best of' };

function sent(board, submission) {
  const { operator, score, component, subscores, components, metadata, voided } = submission;
  const parts =
    subscores || components ? scoreParts(board).map(({ title, cell }) => `${title} ${cell(submission)}`) : [];
  return [
    h(voided ? 's' : 'strong', {}, `${VERBS[operator]} ${formatScore(score, board)}`),
    voided && [' ', badge('voided', 'error')],
    small([component, ...parts].filter(Boolean).join(', ')),
    metadata && small(userValue(metadata)),
  ];
}

function effects(board, { periods }) {
  const outcome = ({ status, score }) =>
    status === 'closed' ? 'too late' : `${status === 'unchanged' ? 'stayed at ' : ''}${formatScore(score, board)}`;
  return periods.map((effect) => small(`${effect.period}: ${outcome(effect)}`));
}

function received(board, { at, receivedAt }) {
  const [came, happened] = [receivedAt, at].map((instant) => time(instant, board.timeZone));
  return [came, happened !== came && small(`for ${happened}`)];
}

function voidButton(board, { player, ref, id, score, receivedAt }) {
  const title = [`Void the submission of ${formatScore(score, board)} from ${time(receivedAt, board.timeZone)}?`];
  return button('Void…', () => openVoid(board, title, { player, refs: [ref] }), {
    class: 'danger',
    'aria-label': `Void ${id ?? ref}`,
  });
}

export function SubmissionsCard({ board, player }) {
  const pages = usePages(boardPath(board, 'players', player, 'submissions'), { limit: 10 }, 'submissions', 5);
  const columns = [
    { title: 'Received', kind: 'lines', cell: (submission) => received(board, submission) },
    { title: 'Id', kind: 'wraps', cell: ({ id }) => id && userText(id) },
    { title: 'Sent', kind: 'lines wraps', cell: (submission) => sent(board, submission) },
    { title: 'Score afterwards', kind: 'lines wraps', cell: (submission) => effects(board, submission) },
    isAdmin() && { title: 'Action', kind: 'action', cell: (one) => !one.voided && voidButton(board, one) },
  ];
  const several = button('Void several…', () => openDialog(VoidRangeDialog, { board, player }), { class: 'danger' });
  return card(
    { title: `Submissions to ${board.id}`, tools: isAdmin() && pages.data?.items.length > 0 && several },
    shownInPages(
      pages,
      (submissions) => table(columns, submissions, { keyOf: ({ ref }) => ref }),
      empty('No recent submissions', `This board keeps them for ${duration(board.keepSubmissions)}.`),
    ),
  );
}
