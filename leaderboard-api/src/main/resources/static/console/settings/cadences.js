// The fields that choose a board's cadences, and those of each one.

import { CADENCES } from '../format/words.js';
import { checkField, fieldGroup, fieldRow, listField, textField } from '../ui/fields.js';
import { durationField, instantField } from '../ui/time-fields.js';
import { h } from '../view.js';
import { Prizes } from './prizes.js';
import { section } from './sections.js';

function knownZone(timeZone) {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }) && timeZone;
  } catch {
    // The zone is still being typed.
    return 'UTC';
  }
}

function seasonFields(form, path) {
  const timeZone = knownZone(form.values.timeZone);
  const when = { timeZone, required: true, key: timeZone };
  return listField(
    form,
    `${path}.seasons`,
    `Dates, in ${timeZone}`,
    { noun: 'season', blank: {}, most: 1000 },
    (season) => [
      textField(form, `${season}.name`, 'Name', { required: true, placeholder: 'spring' }),
      instantField(form, `${season}.from`, 'Starts', when),
      instantField(form, `${season}.to`, 'Ends', when),
    ],
  );
}

function windowFields(form, path, saved) {
  const list = { noun: 'window', blank: { length: 'P7D', step: 'P1D' }, most: 4 };
  return listField(form, `${path}.windows`, 'Each ranks the sum of recent scores', list, (window, { name }) => {
    const disabled = saved?.windows.some((one) => one.name === name);
    return [
      textField(form, `${window}.name`, 'Name', { required: true, placeholder: '7d' }),
      durationField(form, `${window}.length`, 'Covers the last', { disabled }),
      durationField(form, `${window}.step`, 'Moves on every', { disabled }),
    ];
  });
}

function leagueFields(form, path, saved) {
  const whole = (name, label) => textField(form, `${path}.${name}`, label, { inputmode: 'numeric', required: true });
  return fieldGroup(
    form,
    path,
    'League',
    checkField(form, `${path}.on`, 'Seat players in divisions, and move them between tiers', {
      disabled: Boolean(saved?.league),
    }),
    form.get(`${path}.on`) && [
      textField(form, `${path}.tiers`, 'Tiers', {
        required: true,
        hint: 'Lowest first, with commas between them. A league cannot be taken away.',
      }),
      fieldRow(
        whole('size', 'Players in a division'),
        whole('promote', 'How many go up'),
        whole('demote', 'How many go down'),
      ),
    ],
  );
}

function cadenceFields(form, board, cadence) {
  const path = `cadences.${cadence}`;
  const saved = board?.cadences[cadence];
  const maxRanked = textField(form, `${path}.maxRanked`, 'Rank only the best', {
    inputmode: 'numeric',
    placeholder: 'Everyone',
    hint: 'Saves memory. The others keep their scores.',
  });
  if (cadence === 'rolling') return [windowFields(form, path, saved), fieldRow(maxRanked)];
  return [
    cadence === 'season' && seasonFields(form, path),
    fieldRow(
      durationField(form, `${path}.keep`, 'Keep the archive', {
        forever: true,
        hint: 'At 0, a period is deleted at its seal.',
      }),
      durationField(form, `${path}.reviewWindow`, 'Review window', { hint: 'Time to remove cheats before the seal.' }),
      maxRanked,
    ),
    checkField(form, `${path}.dropZeroScores`, 'Remove entries whose score is zero'),
    h(Prizes, { form, board, cadence }),
    cadence !== 'alltime' && leagueFields(form, `${path}.league`, saved),
  ];
}

export function cadencesSection(form, board) {
  const all = Object.entries(CADENCES);
  const panel = ([cadence, { name }]) =>
    form.get(`cadences.${cadence}.on`) &&
    h(
      'div',
      { class: 'panel', key: cadence },
      fieldGroup(form, `cadences.${cadence}`, name, cadenceFields(form, board, cadence)),
    );
  const choices = all.map(([cadence, { name }]) => checkField(form, `cadences.${cadence}.on`, name));
  return section(
    'Periods and prizes',
    'A score counts in one period of each kind',
    fieldGroup(form, 'cadences', 'Kinds of period', h('div', { class: 'choices' }, choices)),
    all.map(panel),
  );
}
