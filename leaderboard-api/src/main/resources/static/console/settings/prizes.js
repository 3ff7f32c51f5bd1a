// A cadence's prizes, each with the number of players who would win it.

import { boardPath, find } from '../api.js';
import { count } from '../format/numbers.js';
import { checkField, listField, PLAIN_TEXT, selectField, textField } from '../ui/fields.js';
import { useLive } from '../ui/live.js';
import { h, useState } from '../view.js';

const REACH = { toRank: 'Down to rank', topPercent: 'Top percent' };
const SAMPLE_PLAYERS = 1000;

function lastRank(reward, players) {
  const reach = Number(reward[reward.by]) || 0;
  // A percentage has up to six decimals. Without the rounding, 1.1% of 1,000 would come to just over 11.
  return Math.min(players, reward.by === 'toRank' ? reach : Math.ceil(Number(((reach * players) / 100).toFixed(8))));
}

/** A player gets the first prize that reaches them, so each has the ranks that the earlier ones of its list leave. */
function winners(rewards, index, players, league) {
  const reward = rewards[index];
  const { per, tier, ties, by } = reward;
  const rivals = rewards
    .slice(0, index)
    .filter((one) => (one.per || '') === (per || '') && (!one.tier || one.tier === tier));
  const inGroups = per && per !== 'league';
  if (inGroups && [reward, ...rivals].some((one) => one.by === 'topPercent'))
    return `The number depends on the size of each ${per}`;
  const among = inGroups ? Infinity : per ? Number(league.size) || 0 : players;
  const won = Math.max(0, lastRank(reward, among) - Math.max(0, ...rivals.map((one) => lastRank(one, among))));
  if (!reward[by]) return '';
  const where = inGroups ? ` at most in each ${per}` : per ? ' in each full division' : '';
  return `${count(won, 'winner')}${where}${ties === 'share' ? ', or more with ties' : ''}`;
}

export function Prizes({ form, board, cadence }) {
  const path = `cadences.${cadence}.rewards`;
  const { rewards, league } = form.get(`cadences.${cadence}`);
  const load = () =>
    board?.cadences[cadence] ? find(boardPath(board, 'periods', cadence, 'entries'), { limit: 1 }) : null;
  const now = useLive(load, []).data?.total;
  const [typed, setTyped] = useState(null);
  const players = typed ?? (now || SAMPLE_PLAYERS);

  const lists = [
    ['', 'The whole board'],
    ...form.values.groups.filter(({ name }) => name).map(({ name }) => [name, `Each ${name}`]),
    ...(league.on ? [['league', 'Each division']] : []),
  ];
  const tiers = [
    ['', 'Every tier'],
    ...league.tiers
      .split(/[\s,]+/)
      .filter(Boolean)
      .map((tier) => [tier, tier]),
  ];
  const row = (name, { by, per, ties }, index) => [
    textField(form, `${name}.name`, 'Prize', { required: true, placeholder: 'gold' }),
    selectField(form, `${name}.by`, 'Goes by', { toRank: 'Rank', topPercent: 'Percentage' }),
    textField(form, `${name}.${by}`, REACH[by], { required: true, inputmode: 'decimal' }),
    (lists.length > 1 || per) && selectField(form, `${name}.per`, 'Within', lists),
    per === 'league' && selectField(form, `${name}.tier`, 'Tier', tiers),
    h(
      'div',
      { class: 'row-end' },
      checkField(form, `${name}.ties`, 'Players who are level share it', {
        checked: ties === 'share',
        onChange: ({ target }) => form.set(`${name}.ties`, target.checked ? 'share' : ''),
      }),
      h('output', {}, winners(rewards, index, Math.max(0, Math.floor(players)), league)),
    ),
  ];
  const assumed = h('input', {
    ...PLAIN_TEXT,
    name: `${cadence}-players`,
    inputmode: 'numeric',
    value: players,
    onInput: ({ target }) => setTyped(target.value.replace(/\D/g, '')),
  });
  return [
    listField(form, path, 'Prizes, from the top down', { noun: 'prize', blank: { by: 'toRank' }, most: 100 }, row),
    rewards.length > 0 &&
      h(
        'label',
        { class: 'assumed muted' },
        'Winners are counted for',
        assumed,
        players === now ? 'players, as in the current period' : 'players',
      ),
  ];
}
