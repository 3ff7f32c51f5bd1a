// Puts the service's refusal of a definition into the form's words.

import { Problem } from '../api.js';
import { duration } from '../format/times.js';
import { capitalised } from '../format/words.js';
import { FieldError } from '../ui/forms.js';

const REWORDINGS = [
  [/^A name in groups/, 'groups A name'],
  [/^cadences must be an object.*/s, 'cadences Choose at least one.'],
  [/a keep of PT0S/, 'no archive'],
  [/give the cadence a longer keep/, 'keep the archive for longer'],
  [/; add \?force=true.*/, '.'],
  [/\bP(?:\d+[WD])?(?:T(?:[\d.]+[HMS])+)?\b(?<!P)/g, (iso) => duration(iso)],
  [/\bminScore\b(?<!^minScore)/, 'the lowest score'],
  [/must be after from/, 'must be after the start'],
  [/when order is asc/, 'when lower is better'],
  [/an IANA zone/, 'a time zone'],
  [/auto, or a whole number/, 'empty, or a whole number'],
  [/ is required: /, ' this is needed: '],
  [/cadence or season/, 'kind of period or season'],
  [/\brewards?\b(?<= rewards?)/g, (word) => word.replace('reward', 'prize')],
  [/'"(.*)"'/, "'$1'"],
];

/** The message still starts with the setting's path, by which the form finds its field. */
export function reworded(error) {
  if (!(error instanceof Problem) || error.temporary) return error;
  const detail = REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), error.message);
  return new Problem(error.status, { code: error.code, detail });
}

/** Whether the service would make the change if it were told to delete what the change leaves no room for. */
export const needsForce = ({ status, message }) => status === 409 && message.includes('force=true');

export function forceRefusal(error) {
  const { message } = reworded(error);
  return new FieldError(
    'force',
    capitalised(
      message.replace(/^cadences\.(\w+)\.keep/, 'The shorter $1 archive').replace(/^cadences: /, 'The window '),
    ),
  );
}
