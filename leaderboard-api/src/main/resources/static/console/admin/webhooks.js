import { get, path } from '../api.js';
import { count } from '../format/numbers.js';
import { time } from '../format/times.js';
import { shown, useLive } from '../ui/live.js';
import { empty } from '../ui/states.js';
import { table } from '../ui/table.js';
import { badge, card, muted, pageHeader, small } from '../ui/widgets.js';
import { h } from '../view.js';

/** The service counts a backlog no further. */
const MOST_COUNTED = 1000;

const badges = (names) => (names?.length ? names.map((name) => badge(name)) : 'All');

function state({ backlog, lastError, lastErrorAt }) {
  const failing = lastError && backlog > 0;
  return [
    backlog > 0
      ? badge(
          `${count(backlog, 'event')}${backlog >= MOST_COUNTED ? ' or more' : ''} waiting`,
          failing ? 'error' : 'warning',
        )
      : badge('Up to date', 'success'),
    lastError && small(`Last error${lastErrorAt ? `, ${time(lastErrorAt, 'UTC')}` : ''}: ${lastError}`),
  ];
}

const COLUMNS = [
  { title: 'Webhook', kind: 'name lines', cell: ({ name, url }) => [url, small(`Number ${name} in the settings`)] },
  { title: 'Events', kind: 'wraps', cell: ({ types }) => badges(types) },
  { title: 'Boards', kind: 'wraps', cell: ({ boards }) => badges(boards) },
  { title: 'State', kind: 'lines wraps', cell: state },
  {
    title: 'Last delivery',
    cell: ({ deliveredAt }) => (deliveredAt ? time(deliveredAt, 'UTC') : muted('None yet')),
  },
];

export function WebhooksPage() {
  const live = useLive(() => get(path('webhooks')), [], 5);
  const none = empty('No webhooks', [
    'A webhook tells another system when a period is archived. Only the service’s settings can name an address, with ',
    h('code', {}, 'LEADERBOARD_WEBHOOKS_0_URL'),
  ]);
  return [
    pageHeader('Webhooks', small('Set in the service’s settings. Times are in UTC')),
    card(
      {},
      shown(live, ({ webhooks }) => (webhooks.length ? table(COLUMNS, webhooks, { keyOf: ({ name }) => name }) : none)),
    ),
  ];
}
