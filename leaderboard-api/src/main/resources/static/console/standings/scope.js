// Chooses between all players, the players of one group, and the groups' totals.

import { cadenceOf } from '../format/words.js';
import { go } from '../routes.js';
import { options } from '../ui/fields.js';
import { QuickInput } from '../ui/quick-input.js';
import { h, useLayoutEffect, useState } from '../view.js';

/** The name and the value of a group that is written NAME:VALUE. */
const splitGroup = (group) => /^([^:]*):?(.*)$/s.exec(group).slice(1);

export function ScopePicker({ board, route, period }) {
  const [name, value] = splitGroup(route.group ?? '');
  const inRoute = route.totals ? `totals:${route.totals}` : name && `group:${name}`;
  // A kind of group is chosen before its value is typed, and so before the address changes.
  const [scope, setScope] = useState(inRoute);
  useLayoutEffect(() => setScope(inRoute), [inRoute]);

  const groups = Object.entries(board.groups ?? {});
  const scopes = [
    ['', 'All players'],
    ...groups.map(([one]) => [`group:${one}`, `One ${one}`]),
    ...(board.cadences[cadenceOf(period)]?.league ? [['group:league', 'One division']] : []),
    ...groups.filter(([, { totals }]) => totals).map(([one]) => [`totals:${one}`, `Totals by ${one}`]),
  ];
  if (scopes.length === 1) return null;

  const show = (within) => go({ board: board.id, period, ...within });
  function onChange({ target }) {
    const [kind, chosen] = splitGroup(target.value);
    setScope(target.value);
    if (kind !== 'group') show({ totals: chosen || null });
  }

  const [kind, chosen] = splitGroup(scope);
  return [
    h('select', { name: 'scope', 'aria-label': 'Who is ranked', value: scope, onChange }, options(scopes)),
    kind === 'group' &&
      h(QuickInput, {
        name: 'group',
        label: chosen === 'league' ? 'Which division?' : `Which ${chosen}?`,
        value: chosen === name ? value : '',
        onEnter: (text) => text && show({ group: `${chosen}:${text}` }),
      }),
  ];
}
