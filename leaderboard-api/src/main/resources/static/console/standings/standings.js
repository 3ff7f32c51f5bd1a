import { closeButton, exportButtons } from '../actions.js';
import { boardPath, get } from '../api.js';
import { cadencesOf, number, time } from '../format.js';
import { go } from '../routes.js';
import { h, swap } from '../ui/dom.js';
import { quickInput } from '../ui/forms.js';
import { live } from '../ui/live.js';
import { empty } from '../ui/states.js';
import { card, pager, periodState, tiles } from '../ui/widgets.js';
import { distributionCard } from './distribution.js';
import { entriesTable } from './entries.js';
import { periodPicker } from './period-picker.js';
import { playerCards } from './player.js';

const PAGE = 20;

function summary(board, page) {
  const when = (instant, otherwise) => (instant ? time(instant, board.timeZone) : otherwise);
  return tiles({
    Period: [page.period, ' ', periodState(page)],
    Players: [number(page.total), page.ranked < page.total && h('small', {}, ` ${number(page.ranked)} ranked`)],
    Starts: when(page.startsAt, 'With the first score'),
    Ends: when(page.endsAt, 'When closed by hand'),
  });
}

function ranking(view, page, offset) {
  const { board, route } = view;
  const { entries, ranked } = page;
  if (!page.total) {
    return page.state === 'open'
      ? empty('No scores yet', [
          'They appear here as they arrive at ',
          h('code', {}, `POST ${boardPath(board.id, 'scores')}`),
        ])
      : empty('No scores', 'Nobody scored in this period.');
  }
  const from = (start) => ({ ...route, rank: null, offset: start || null });
  const lastPage = Math.max(0, Math.ceil(ranked / PAGE) - 1) * PAGE;
  const isCurrent = (entry) => (route.rank ? entry.rank === Number(route.rank) : entry.player === route.player);
  return [
    entries.length
      ? entriesTable(view, entries, { isCurrent, detailed: true })
      : empty('Past the end', `The last rank is ${number(ranked)}.`),
    pager({
      summary: entries.length > 0 && `${number(offset + 1)}–${number(offset + entries.length)} of ${number(ranked)}`,
      previous: offset > 0 && from(Math.max(0, Math.min(offset - PAGE, lastPage))),
      next: offset + PAGE < ranked && from(offset + PAGE),
    }),
  ];
}

function searches({ route }) {
  const jump = (rank) => go({ ...route, rank, offset: rank && Math.floor((rank - 1) / PAGE) * PAGE });
  const find = (player) => go({ ...route, rank: null, player });
  return [
    quickInput({
      name: 'rank',
      label: 'Jump to rank',
      shortcut: 'r',
      type: 'number',
      min: 1,
      max: 2e9,
      value: route.rank,
      onEnter: jump,
    }),
    quickInput({ name: 'player', label: 'Find a player by id', shortcut: '/', value: route.player, onEnter: find }),
  ];
}

export async function standingsTab(boardView) {
  const { board, admin, route, signal } = boardView;
  const view = { ...boardView, period: route.period ?? cadencesOf(board)[0] };
  const offset = Number(route.offset ?? 0);
  const overview = h('div');
  const actions = h('div', { class: 'buttons' });

  function render(page) {
    swap(overview, summary(board, page));
    swap(actions, page.total > 0 && [exportButtons(board, page.period), admin && closeButton(board, page)]);
    return ranking(view, page, offset);
  }

  const load = () =>
    get(boardPath(board.id, 'periods', view.period, 'entries'), { offset, limit: PAGE, include: 'profile' });
  const [list, player, distribution] = await Promise.all([
    live({ signal, seconds: 2, load, render }),
    route.player && playerCards(view),
    distributionCard(view),
  ]);
  return [
    h('div', { class: 'toolbar' }, periodPicker(view), searches(view), actions),
    overview,
    h('div', { class: 'split' }, card({}, list), h('aside', {}, player, distribution)),
  ];
}
