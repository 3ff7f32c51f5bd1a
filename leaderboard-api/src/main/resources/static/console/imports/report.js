// What an import would do, or has done.

import { count, formatScore, number } from '../format/numbers.js';
import { time } from '../format/times.js';
import { listed } from '../format/words.js';
import { scoreParts } from '../standings/entries.js';
import { notice } from '../ui/states.js';
import { table } from '../ui/table.js';
import { badge, link, small, userText } from '../ui/widgets.js';
import { h } from '../view.js';
import { LABELS } from './choices.js';

function periodsTable(board, periods, done) {
  const columns = [
    {
      title: 'Period',
      kind: 'name',
      cell: ({ period }) => (done ? link({ board: board.id, period }, period) : period),
    },
    { title: done ? 'Counted' : 'Would count', kind: 'numeric', cell: ({ applied }) => number(applied) },
    { title: 'Too late', kind: 'numeric', cell: ({ closed }) => (closed ? badge(number(closed), 'warning') : '0') },
  ];
  return table(columns, periods, { keyOf: ({ period }) => period });
}

function sampleTable(board, sample) {
  const ifAny = (field, column) => sample.some((row) => row[field]) && column;
  const when = (field, title) => ifAny(field, { title, cell: (row) => row[field] && time(row[field], board.timeZone) });
  return table(
    [
      { title: 'Player', kind: 'name', cell: ({ player }) => userText(player) },
      when('at', 'Time'),
      when('tieTime', 'Tie time'),
      ifAny('groups', {
        title: 'Groups',
        cell: ({ groups = {} }) => Object.values(groups).map((value) => badge(userText(value))),
      }),
      ifAny('component', { title: 'Component', cell: ({ component }) => component }),
      { title: 'Score', kind: 'numeric score', cell: ({ score }) => formatScore(score, board) },
      ...scoreParts(board).map((part) =>
        ifAny(board.components ? 'components' : 'subscores', { ...part, kind: 'numeric' }),
      ),
    ],
    sample,
  );
}

function remarks({ closed, rejected, skipped, ignoredColumns }, done) {
  const counts = done ? 'counted' : 'would count';
  return [
    closed > 0 &&
      `${count(closed, 'row')} came too late for a period. Such a row ${counts} only in its periods that still take scores, as listed below.${done ? ' Sending it again could count it twice there.' : ''}`,
    rejected > 0 && `${count(rejected, 'row')} ${counts} nowhere: the player is banned, or the sum is out of range.`,
    skipped > 0 && `Left out, as totals or for having no score: ${count(skipped, 'row')}.`,
    ignoredColumns.length > 0 && `Columns that are not used: ${listed(ignoredColumns)}.`,
  ].filter(Boolean);
}

/** @param result the reply to an import if it is `done`, and otherwise to a dry run */
export function report(board, result, done) {
  const { rows, duplicate, closed, rejected, periods, morePeriods, sample } = result;
  if (duplicate) {
    return notice(
      'warning',
      `This file was imported before, and its ${count(rows, 'row')} counted once. To add them a second time, tick “${LABELS.again}”.`,
    );
  }
  const headline = done
    ? `Imported ${count(rows, 'row')}.`
    : `The file has ${count(rows, 'row')}. Nothing has been imported yet.`;
  const tone = closed || rejected ? 'warning' : done ? 'success' : 'info';
  return [
    notice(
      tone,
      h('strong', {}, headline),
      remarks(result, done).map((text) => h('p', {}, text)),
    ),
    periods.length > 0 && periodsTable(board, periods, done),
    morePeriods && small(`Only the file’s first ${number(periods.length)} periods are listed.`),
    sample?.length > 0 && [h('h3', {}, 'The first rows, as they were understood'), sampleTable(board, sample)],
  ];
}
