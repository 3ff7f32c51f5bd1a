import { boardPath, get } from '../api.js';
import { bytes, count, number } from '../format.js';
import { href } from '../routes.js';
import { chart } from '../ui/chart.js';
import { h } from '../ui/dom.js';
import { live } from '../ui/live.js';
import { empty } from '../ui/states.js';
import { card, table, tiles } from '../ui/widgets.js';

function shardChart(title, shards, measure, describe, tick) {
  const points = shards.map((shard) => ({
    label: String(shard.shard),
    value: shard[measure],
    text: `Shard ${shard.shard}: ${describe(shard[measure])}`,
  }));
  const largest = Math.max(...points.map(({ value }) => value));
  const start = points.findIndex(({ value }) => value === largest);
  return card({ title }, chart({ title, shape: 'bars', points, start, tick }));
}

function skew({ members, shards }) {
  const largest = Math.max(...shards.map((shard) => shard.members));
  return members ? `${((largest * shards.length) / members).toFixed(2)} × the mean` : '–';
}

function statistics(route, periods) {
  if (!periods.length)
    return card({}, empty('Nothing in Redis', 'Shards fill as scores arrive. Archived periods are in MySQL.'));
  const chosen = periods.find(({ period }) => period === route.period) ?? periods[0];
  const columns = [
    { title: 'Period', cell: ({ period }) => h('a', { class: 'strong', href: href({ ...route, period }) }, period) },
    { title: 'Members', kind: 'numeric', cell: ({ members }) => number(members) },
    { title: 'Memory', kind: 'numeric', cell: (period) => bytes(period.bytes) },
    { title: 'Largest shard', kind: 'numeric', cell: skew },
  ];
  return [
    tiles({
      Period: chosen.period,
      Members: number(chosen.members),
      Memory: bytes(chosen.bytes),
      'Largest shard': skew(chosen),
    }),
    h(
      'div',
      { class: 'halves' },
      shardChart('Members per shard', chosen.shards, 'members', (members) => count(members, 'member')),
      shardChart('Bytes per shard', chosen.shards, 'bytes', (size) => count(size, 'byte'), bytes),
    ),
    card(
      { title: 'Live periods' },
      table(columns, periods, (period) => period === chosen),
    ),
  ];
}

export function shardsTab({ board, route, signal }) {
  return live({
    signal,
    seconds: 10,
    load: () => get(boardPath(board.id, 'stats')),
    render: ({ periods }) => statistics(route, periods),
  });
}
