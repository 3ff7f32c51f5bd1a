import { boardPath, parseExactly, send } from '../api.js';
import { CADENCES, OPERATORS, ORDERS } from '../format.js';
import { go, href } from '../routes.js';
import { toast } from '../ui/dialogs.js';
import { h } from '../ui/dom.js';
import { checkbox, field, form, input, select, submitButton } from '../ui/forms.js';
import { card, padded } from '../ui/widgets.js';

const USUAL_CADENCES = ['alltime', 'monthly', 'weekly', 'daily'];
const TIE_BREAKS = {
  reached: 'First to reach the score',
  joined: 'First to join the period',
  given: 'A time that you send',
};
const EXAMPLE = '{"lateWindow": "PT10M", "cadences": {"monthly": {"rewards": [{"name": "gold", "toRank": 3}]}}}';

function furtherSettings(text) {
  if (!text.trim()) return {};
  if (!text.trim().startsWith('{')) throw new Error('Further settings must be a JSON object.');
  try {
    return parseExactly(text);
  } catch (error) {
    throw new Error(`Further settings are not valid JSON: ${error.message}`);
  }
}

async function create(values) {
  const board = values.get('board');
  const further = furtherSettings(values.get('further'));
  const ticked = Object.fromEntries(values.getAll('cadence').map((cadence) => [cadence, {}]));
  const json = {
    order: values.get('order'),
    operator: values.get('operator'),
    decimals: Number(values.get('decimals')),
    tieBreak: values.get('tieBreak'),
    timeZone: values.get('timeZone'),
    shards: values.get('shards') ? Number(values.get('shards')) : 'auto',
    ...further,
    cadences: { ...ticked, ...further.cadences },
  };
  const { status } = await send('PUT', boardPath(board), { json });
  toast(status === 201 ? `Created ${board}` : `${board} already exists with these settings`);
  go({ board });
}

function rankingFields() {
  const operator = select('operator', OPERATORS);
  // Lap times must not be summed by accident.
  const onchange = ({ target }) => (operator.value = target.value === 'asc' ? 'best' : 'increment');
  const whole = (name, value, min, max) => input(name, { type: 'number', required: true, value, min, max });
  return h(
    'div',
    { class: 'fields' },
    field('Order', select('order', ORDERS, { onchange })),
    field('Scoring', operator),
    field('Ties go to', select('tieBreak', TIE_BREAKS)),
    field('Decimals', whole('decimals', 0, 0, 9), 'Digits after the point, 0 to 9.'),
    field(
      'Time zone',
      input('timeZone', { value: 'UTC', list: 'zones', required: true }),
      'Where days and months begin.',
    ),
    field(
      'Shards',
      input('shards', { type: 'number', min: 1, max: 256, placeholder: 'auto' }),
      '1 to 256, or empty to grow with the board.',
    ),
    h(
      'datalist',
      { id: 'zones' },
      Intl.supportedValuesOf('timeZone').map((value) => h('option', { value })),
    ),
  );
}

function cadenceChoices() {
  // Seasons need their dates, which go under further settings.
  const choices = Object.entries(CADENCES)
    .filter(([value]) => value !== 'season')
    .map(([value, { name }]) => checkbox('cadence', name, { value, checked: USUAL_CADENCES.includes(value) }));
  return h('fieldset', {}, h('legend', {}, 'Cadences'), choices);
}

export function newBoardPage() {
  const id = input('board', {
    required: true,
    'data-first': true,
    pattern: '[a-z0-9][a-z0-9._\\-]{0,63}',
    placeholder: 'arena-eu',
  });
  const further = h('textarea', { name: 'further', rows: 3, spellcheck: 'false', placeholder: EXAMPLE });
  const fields = form(
    { submit: create, buttons: [h('a', { class: 'button', href: href() }, 'Cancel'), submitButton('Create board')] },
    field('Board id', id, 'Up to 64 lower-case letters, digits, dots, dashes and underscores.'),
    rankingFields(),
    cadenceChoices(),
    field(
      'Further settings',
      further,
      'Optional JSON: subscores, seasons, rewards, trimming and anything else the API takes.',
    ),
    h('p', { class: 'muted' }, 'Order, ties, decimals and time zone cannot be changed later.'),
  );
  return h(
    'div',
    { class: 'medium' },
    h('header', { class: 'page-header' }, h('h1', {}, 'New board')),
    card({}, padded(fields)),
  );
}
