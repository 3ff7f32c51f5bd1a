// A board's snapshots, rebuilds and shards.

import { boardPath, get, send } from '../api.js';
import { bytes, count, number } from '../format/numbers.js';
import { every, time } from '../format/times.js';
import { Chart } from '../ui/chart.js';
import { refresh, shown, useLive } from '../ui/live.js';
import { empty, notice } from '../ui/states.js';
import { table } from '../ui/table.js';
import { button, buttons, card, counted, link, muted, padded, progress, tiles } from '../ui/widgets.js';
import { h, useState } from '../view.js';

const TASKS = {
  snapshot: {
    label: 'Take a snapshot',
    doing: 'Taking a snapshot…',
    done: () => notice('success', 'The snapshot has been stored. Movement now counts from it.'),
  },
  verify: {
    label: 'Verify',
    doing: 'Comparing Redis with the snapshot and the journal…',
    done: ({ entries, differences }) =>
      notice(
        differences ? 'error' : 'success',
        `Compared ${count(entries, 'entry', 'entries')} and found ${count(differences, 'difference')}.`,
      ),
  },
};

function underWay({ shards, snapshotting, rebuild, voiding }) {
  return [
    snapshotting && counted(snapshotting.shardsCopied, shards, 'shards copied into a snapshot'),
    rebuild &&
      progress(`Rebuilding into ${count(rebuild.shards, 'shard')}: ${count(rebuild.cellsLoaded, 'value')} loaded`),
    voiding && counted(voiding.voided, voiding.total, 'submissions voided'),
  ].filter(Boolean);
}

function Upkeep({ board, stats }) {
  const [{ busy, status }, setTask] = useState({});

  async function run(name, { doing, done }) {
    if (busy) return;
    setTask({ busy: true, status: progress(doing) });
    setTask({
      status: await send('POST', boardPath(board, name)).then(done, ({ message }) => notice('error', message)),
    });
    refresh();
  }

  const start = ([name, task]) => button(task.label, () => run(name, task), { 'aria-disabled': busy });
  const work = underWay(stats);
  const idle = `Nothing is under way. A snapshot is taken ${every(board.snapshotEvery)} if anything has changed.`;
  return card(
    { title: 'Snapshots and rebuilds', tools: buttons(Object.entries(TASKS).map(start)) },
    padded(work.length || busy ? work : muted(idle), h('div', { role: 'status' }, status)),
  );
}

function shardChart(title, shards, measure, noun, tick) {
  const points = shards.map((shard) => ({
    label: String(shard.shard),
    value: shard[measure],
    text: `Shard ${shard.shard}: ${count(shard[measure], noun)}`,
  }));
  const largest = Math.max(...points.map(({ value }) => value));
  const start = points.findIndex(({ value }) => value === largest);
  return card({ title }, h(Chart, { title, shape: 'bars', points, start, tick }));
}

function skew({ members, shards }) {
  const largest = Math.max(...shards.map((shard) => shard.members));
  return members ? `${((largest * shards.length) / members).toFixed(2)} × the mean` : '–';
}

function shardCards(route, periods) {
  if (!periods.length) {
    return card({}, empty('Nothing to measure', 'Shards fill as scores arrive. Archived periods are in MySQL.'));
  }
  const chosen = periods.find(({ period }) => period === route.period) ?? periods[0];
  const columns = [
    { title: 'Period', kind: 'name', cell: ({ period }) => link({ ...route, period }, period) },
    { title: 'Members', kind: 'numeric', cell: ({ members }) => number(members) },
    { title: 'Memory', kind: 'numeric', cell: (period) => bytes(period.bytes) },
    { title: 'Largest shard', kind: 'numeric', cell: skew },
  ];
  return [
    card(
      { title: 'Live periods' },
      table(columns, periods, { keyOf: ({ period }) => period, isCurrent: (period) => period === chosen }),
    ),
    h(
      'div',
      { class: 'halves' },
      shardChart(`Members per shard of ${chosen.period}`, chosen.shards, 'members', 'member'),
      shardChart(`Bytes per shard of ${chosen.period}`, chosen.shards, 'bytes', 'byte', bytes),
    ),
  ];
}

export function StorageTab({ board, route }) {
  const live = useLive(() => get(boardPath(board, 'stats'), { limit: 10 }), [], 2);
  return shown(live, (stats) =>
    h(
      'div',
      { class: 'stack' },
      tiles({
        Shards: `${stats.shards}${board.shards === 'auto' ? ', automatic' : ''}`,
        'Latest snapshot': stats.snapshotAt ? time(stats.snapshotAt, board.timeZone) : 'None yet',
        'Journal behind by': `${number(stats.journalLag)} s`,
      }),
      h(Upkeep, { board, stats }),
      shardCards(route, stats.periods),
    ),
  );
}
