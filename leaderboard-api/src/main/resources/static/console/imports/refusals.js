// The service's refusal of a file names the parameters that would help. This names the form's controls in their place.

import { capitalised } from '../format/words.js';
import { FieldError } from '../ui/forms.js';
import { columnsOf, LABELS, READINGS } from './choices.js';

/** Refusals that are about headers, each with the field to show it at and what to say in its place. */
const WHOLE = [
  [
    /the file is not .* text/,
    'charset',
    'The file is not in this encoding. Choose the one in which its first lines read well.',
  ],
  [/byte-order mark of UTF-8/, 'charset', 'The file is marked as Unicode (UTF-8); choose that.'],
  [
    /would now count twice/,
    'again',
    'This file was imported before with other choices, and would count twice. To finish that import, choose as you did then.',
  ],
  [/parameter columns must name/, 'player', 'Choose the columns of the player and the score.'],
];

export function refusalAt(board, { message, status }) {
  const whole = WHOLE.find(([pattern]) => pattern.test(message));
  if (whole) return new FieldError(whole[1], whole[2]);
  if (/: player is required/.test(message)) return new FieldError('player', message);
  if (status === 409 && /period/.test(message)) return new FieldError('period', message);

  const columns = new Map(columnsOf(board).map((column) => [column.parameter, column]));
  const mentioned = [];
  function control(parameter, value) {
    const column = columns.get(parameter);
    mentioned.push(column?.name ?? parameter.replace('cadences', 'period'));
    if (column) return value === '' ? '“Not in the file”' : `“${column.label}”`;
    if (parameter === 'cadences') return '“All time”';
    if (parameter === 'period') return `a period under “${LABELS.period}”`;
    const [label, choices] = READINGS[parameter] ?? [LABELS[parameter] ?? parameter];
    return choices?.[value] ? `“${choices[value]}” under “${label}”` : `“${label}”`;
  }

  const text = message
    .replace(/&(?=score=[A-Z]+)/, ' and ?')
    .replace(/(?<= )\?([\w.-]+)=((?:[\w-]+,?)*\w|)|[Tt]he query parameter ([\w.-]+)/g, (_, name, value, bare) =>
      control(name ?? bare, value),
    )
    .replace(/\bsend (?=“|a period|one of them)/g, 'choose ')
    .replace("there is no 'at' column", 'there is no time column')
    .replace(/\bat (?=is missing|')/, 'the time ')
    .replace(/'\[(.*?)]'/g, '$1');
  return new FieldError(mentioned[0] ?? 'file', capitalised(text));
}
