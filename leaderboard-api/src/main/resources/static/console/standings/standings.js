import { boardPath, get } from '../api.js';
import { exportButtons, periodAction } from '../boards/period-actions.js';
import { number } from '../format/numbers.js';
import { time } from '../format/times.js';
import { cadenceOf } from '../format/words.js';
import { HistoryCard } from '../players/history.js';
import { go, redirect } from '../routes.js';
import { shown, useLive } from '../ui/live.js';
import { pager } from '../ui/paging.js';
import { QuickInput } from '../ui/quick-input.js';
import { empty } from '../ui/states.js';
import { buttons, card, periodState, small, tiles, userText } from '../ui/widgets.js';
import { h, useLayoutEffect } from '../view.js';
import { DistributionCard } from './distribution.js';
import { loadDivision } from './division.js';
import { entriesTable, totalsTable } from './entries.js';
import { betweenSeasons, PeriodPicker, periodToRead } from './periods.js';
import { PlayerCard } from './player-card.js';
import { ScopePicker } from './scope.js';

const PAGE = 20;

/** The offset of the page that holds a rank. */
export const offsetOf = (rank) => Math.floor((rank - 1) / PAGE) * PAGE || null;

/** Only a player's view of their division says who would go up or down. */
async function withOutcomes(board, page) {
  const division = await loadDivision(board, page.period, page.entries[0].player);
  const outcomes = new Map(division?.entries?.map(({ player, outcome }) => [player, outcome]));
  return { ...page, entries: page.entries.map((entry) => ({ ...entry, outcome: outcomes.get(entry.player) })) };
}

async function loadPage({ board, period, route: { group, totals } }, offset) {
  const range = { offset, limit: PAGE };
  if (totals) return get(boardPath(board, 'periods', period, 'groups', totals, 'entries'), range);
  const include = group ? 'profile' : 'profile,movement';
  const page = await get(boardPath(board, 'periods', period, 'entries'), { ...range, group, include });
  return group?.startsWith('league:') && page.entries.length ? withOutcomes(board, page) : page;
}

function summary({ board, route }, page) {
  const when = (instant, otherwise) => (instant ? time(instant, board.timeZone) : otherwise);
  const [starts, ends] = cadenceOf(page.period) === 'rolling' ? ['Counts from', 'Moves on at'] : ['Starts', 'Ends'];
  const counted = route.totals ? 'Groups' : route.group ? 'Players in the group' : 'Players';
  return tiles({
    Period: [page.period, ' ', periodState(page)],
    [counted]: [number(page.total), page.ranked < page.total && small(` ${number(page.ranked)} ranked`)],
    [`${starts} (${board.timeZone})`]: when(page.startsAt, 'With the first score'),
    [ends]: when(page.endsAt, 'When closed by hand'),
  });
}

function noScores({ board, route }, { state }) {
  if (route.totals) return empty('No groups', `Nobody with a score in this period has a ${route.totals}.`);
  if (route.group) return empty('Nobody in this group', [userText(route.group), ' has no scores in this period.']);
  if (state !== 'open') return empty('No scores', 'Nobody scored in this period.');
  return empty('No scores yet', [
    'They appear here as they arrive at ',
    h('code', {}, `POST ${boardPath(board, 'scores')}`),
  ]);
}

function ranking(view, { page, offset }) {
  const { board, route } = view;
  const { entries, ranked, movementSince } = page;
  if (!page.total) return noScores(view, page);
  const from = (start) => () => go({ ...route, rank: null, offset: Math.max(0, start) || null });
  const isCurrent = (entry) => (route.rank ? entry.rank === Number(route.rank) : entry.player === route.player);
  const rows = () => (route.totals ? totalsTable(view, page) : entriesTable(view, page, { isCurrent }));
  return [
    entries.length ? rows() : empty('Past the end', `The last rank is ${number(ranked)}.`),
    pager({
      shortcuts: true,
      summary: [
        entries.length > 0 && `${number(offset + 1)}–${number(offset + entries.length)} of ${number(ranked)}`,
        movementSince && small(`Change since ${time(movementSince, board.timeZone)}`),
      ],
      previous: offset > 0 && from(Math.min(offset - PAGE, offsetOf(ranked))),
      next: offset + PAGE < ranked && from(offset + PAGE),
    }),
  ];
}

function toolbar(view, page) {
  const { board, route } = view;
  const jump = h(QuickInput, {
    name: 'rank',
    label: 'Jump to rank',
    shortcut: 'r',
    type: 'number',
    min: 1,
    max: 2e9,
    value: route.rank,
    onEnter: (rank) => go({ ...route, rank: rank || null, offset: rank ? offsetOf(rank) : null }),
  });
  const actions = page?.total > 0 && [
    !route.totals && exportButtons(board, page.period, route.group),
    periodAction(board, page),
  ];
  return h('div', { class: 'toolbar' }, h(PeriodPicker, view), h(ScopePicker, view), jump, buttons(actions));
}

/** The list's page, as a state of `useLive`. Another page of the same list stays up while it loads, but no other list. */
function usePage(view, offset) {
  const {
    period,
    route: { group, totals },
  } = view;
  const load = async () => ({ period, group, totals, offset, page: await loadPage(view, offset) });
  const live = useLive(load, [period, group, totals, offset], 2);
  const { data, error, outdated } = live;
  // A name such as "monthly" and the full name that it has led to are the same list.
  const isSameList =
    data && [data.period, data.page.period].includes(period) && data.group === group && data.totals === totals;
  return isSameList ? live : { error: (!outdated || error?.temporary) && error };
}

export function StandingsTab({ board, route }) {
  const view = { board, route, period: periodToRead(board, route.period) };
  const live = usePage(view, Number(route.offset ?? 0));
  const page = live.data?.page;

  // The address takes the period's full name, so that a link to this month still means this month later.
  useLayoutEffect(() => {
    if (page && page.period !== route.period) redirect({ ...route, period: page.period });
  }, [page?.period, route.period]);
  useLayoutEffect(() => {
    if (route.rank) document.querySelector('.split > .card tr[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [route.rank, live.data?.offset]);

  if (view.period === 'season') return card({}, empty('No seasons yet', 'Add one to the board’s definition.'));
  const side = page && !route.totals && { board, route, period: page.period, group: route.group };
  return h(
    'div',
    { class: 'stack' },
    toolbar({ ...view, period: page?.period ?? view.period }, page),
    betweenSeasons(board, view.period),
    page && summary(view, page),
    h(
      'div',
      { class: route.totals ? 'split whole' : 'split' },
      card(
        {},
        shown(live, (data) => ranking(view, data)),
      ),
      side &&
        h(
          'aside',
          { key: `${side.period} ${side.group}`, class: route.player ? 'first' : '' },
          route.player && h(PlayerCard, { ...side, key: `card ${route.player}` }),
          route.player && h(HistoryCard, { ...side, player: route.player, key: `history ${route.player}` }),
          h(DistributionCard, side),
        ),
    ),
  );
}
