// The fields of a board's settings, but for those of its cadences. `board` is its definition, or null for a new one.

import { capitalised, OPERATORS, ORDERS } from '../format/words.js';
import { isAdminOfAll } from '../session.js';
import { checkField, fieldGroup, fieldRow, listField, selectField, textField } from '../ui/fields.js';
import { durationField } from '../ui/time-fields.js';
import { card, padded, small } from '../ui/widgets.js';
import { h } from '../view.js';

const TIE_BREAKS = {
  reached: 'First to reach the score',
  joined: 'First to join the period',
  given: 'A time that you send',
};
const UNITS = { '': 'A plain number', seconds: 'A duration in seconds', milliseconds: 'A duration in milliseconds' };
const PARTS = { '': 'None', subscores: 'Subscores, which break ties', components: 'Components, which add up' };
const DAYS = 'monday tuesday wednesday thursday friday saturday sunday'
  .split(' ')
  .map((day) => [day, capitalised(day)]);
const ZONES = Intl.supportedValuesOf('timeZone');

export const section = (title, note, ...fields) => card({ title, tools: note && small(note) }, padded(...fields));

/** The attributes of a setting that stored entries depend on. */
const fixed = (board, more) => ({
  ...more,
  disabled: Boolean(board),
  hint: board ? 'Fixed.' : 'Cannot be changed later.',
});

export function identitySection(form, board) {
  const rule = 'Lower-case letters, digits, dots, dashes and underscores.';
  return section(
    'Board',
    null,
    fieldRow(
      !board && textField(form, 'board', 'Board id', { required: true, placeholder: 'arena-eu', hint: rule }),
      textField(form, 'game', 'Game', {
        required: true,
        disabled: Boolean(board) && !isAdminOfAll(),
        hint: 'The boards of a game share profiles and bans.',
      }),
    ),
  );
}

function partFields(form, board) {
  const disabled = Boolean(board);
  const name = (path) => textField(form, path, 'Name', { required: true, disabled });
  if (form.values.parts === 'subscores') {
    const list = { noun: 'subscore', blank: { order: 'desc' }, most: 4, disabled };
    return listField(form, 'subscores', 'Subscores, in the order that they are compared', list, (path) => [
      name(`${path}.name`),
      selectField(form, `${path}.order`, 'Order', ORDERS, { disabled }),
    ]);
  }
  return (
    form.values.parts === 'components' && [
      listField(form, 'components', 'Components', { noun: 'component', blank: '', most: 8, disabled }, name),
      fieldRow(textField(form, 'missingComponent', 'A missing component counts', fixed(board, { placeholder: '0' }))),
    ]
  );
}

export function rankingSection(form, board) {
  // Lap times must not be summed by accident.
  const onValue = (order) => form.set('operator', order === 'asc' ? 'best' : 'increment');
  const bound = { placeholder: 'No limit', hint: 'Of one submission, as a plain number.' };
  return section(
    'Ranking',
    null,
    fieldRow(
      selectField(form, 'order', 'Order', ORDERS, fixed(board, { onValue })),
      selectField(form, 'operator', 'Scoring', OPERATORS),
      selectField(form, 'tieBreak', 'Ties go to', TIE_BREAKS, fixed(board)),
      selectField(form, 'unit', 'A score is', UNITS),
      textField(form, 'decimals', 'Decimals', fixed(board, { inputmode: 'numeric', required: true })),
      selectField(form, 'parts', 'Parts of a score', PARTS, fixed(board)),
      textField(form, 'minScore', 'Lowest score', bound),
      textField(form, 'maxScore', 'Highest score', bound),
    ),
    partFields(form, board),
  );
}

export function calendarSection(form, board) {
  return section(
    'Calendar',
    null,
    fieldRow(
      textField(form, 'timeZone', 'Time zone', fixed(board, { list: 'zones', required: true })),
      textField(form, 'dayStartsAt', 'Day starts at', fixed(board, { type: 'time', required: true })),
      selectField(form, 'weekStartsOn', 'Week starts on', DAYS, fixed(board)),
      durationField(form, 'lateWindow', 'Take late scores for', { hint: 'After a period has ended.' }),
    ),
    h(
      'datalist',
      { id: 'zones' },
      ZONES.map((value) => h('option', { value })),
    ),
  );
}

export function groupsSection(form, board) {
  const locked = Object.keys(board?.groups ?? {});
  const list = { noun: 'kind of group', blank: { name: '', totals: false }, most: 4, locked: locked.length };
  return section(
    'Groups',
    'Once saved, a kind of group cannot be taken away',
    listField(form, 'groups', 'Rank players within a region, a guild or the like', list, (path, _, index) => [
      textField(form, `${path}.name`, 'Name', {
        required: true,
        placeholder: 'region',
        disabled: index < locked.length,
      }),
      checkField(form, `${path}.totals`, 'Also rank the groups by their totals'),
    ]),
  );
}

export function storageSection(form) {
  const limit = { inputmode: 'numeric', placeholder: 'No limit' };
  return section(
    'Limits and storage',
    null,
    fieldGroup(
      form,
      'rateLimit',
      'What one player may do',
      fieldRow(
        textField(form, 'rateLimit.submissions', 'Submissions', limit),
        textField(form, 'rateLimit.reads', 'Reads', limit),
        durationField(form, 'rateLimit.per', 'In every'),
      ),
    ),
    fieldRow(
      durationField(form, 'keepSubmissions', 'Keep submissions for', {
        hint: 'They can be listed and voided for this long.',
      }),
      durationField(form, 'dedupeWindow', 'Recognise retries for', { hint: 'A repeat within it counts once.' }),
      durationField(form, 'keepProfiles', 'Keep unused profiles for'),
      durationField(form, 'snapshotEvery', 'Take a snapshot every', { hint: 'Movement counts from the latest one.' }),
      durationField(form, 'topCacheFor', 'Cache the first page for'),
      textField(form, 'shards', 'Shards', {
        inputmode: 'numeric',
        placeholder: 'Automatic',
        hint: 'A change rebuilds the board while it runs.',
      }),
    ),
  );
}
