import { boardPath, get } from '../api.js';
import { CADENCES, cadencesOf } from '../format.js';
import { go } from '../routes.js';
import { h } from '../ui/dom.js';
import { options } from '../ui/forms.js';

const MOST_LISTED = 200;

/** Offers the current periods at once and the others when they arrive, so standings do not wait for the archive. */
export function periodPicker({ board, route, period: chosen }) {
  const group = (label, labels) => h('optgroup', { label }, options(labels, chosen));
  const current = Object.fromEntries(cadencesOf(board).map((cadence) => [cadence, CADENCES[cadence].current]));
  const unlisted = h('option', { selected: true }, chosen);
  const onchange = () => go({ board: board.id, period: picker.value, player: route.player });
  const picker = h(
    'select',
    { name: 'period', 'aria-label': 'Period', onchange },
    group('Current', current),
    !(chosen in current) && unlisted,
  );

  function list({ periods, next }) {
    const others = periods.filter(({ period }) => !(period in current));
    if (others.some(({ period }) => period === chosen)) unlisted.remove();
    const groups = Map.groupBy(others, ({ state }) => (state === 'archived' ? 'Archived' : 'Live'));
    for (const [label, members] of groups) {
      picker.append(group(label, Object.fromEntries(members.map(({ period }) => [period, period]))));
    }
    if (next) remark('Older ones are under Periods');
  }

  const remark = (text) => picker.append(h('option', { disabled: true }, text));
  get(boardPath(board.id, 'periods'), { limit: MOST_LISTED }).then(list, () =>
    remark('Other periods could not be listed'),
  );
  return picker;
}
