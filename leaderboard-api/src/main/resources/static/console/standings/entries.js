import { formatScore, number } from '../format.js';
import { href } from '../routes.js';
import { h } from '../ui/dom.js';
import { badge, table, userText } from '../ui/widgets.js';

/** A profile is any JSON object, so its nickname may be missing or not be text. */
function nickname({ profile }) {
  return typeof profile?.nickname === 'string' && h('span', { class: 'nickname' }, userText(profile.nickname));
}

const rankOf = ({ rank }) => h('span', { class: rank <= 3 && `medal place-${rank}` }, number(rank));

function detailColumns(board) {
  return [
    ...(board.components ?? []).map((name) => ({
      title: name,
      kind: 'numeric muted',
      cell: ({ components }) => formatScore(components?.[name] ?? 0, board),
    })),
    ...(board.subscores ?? []).map(({ name }) => ({
      title: name,
      kind: 'numeric muted',
      cell: ({ subscores }) => number(subscores[name]),
    })),
  ];
}

/** Ranked entries, each linking to its player. `detailed` adds rewards, components and subscores. */
export function entriesTable({ board, route }, entries, { isCurrent, detailed }) {
  const player = (entry) => [
    h('a', { href: href({ ...route, rank: null, player: entry.player }), title: entry.player }, userText(entry.player)),
    nickname(entry),
  ];
  const columns = [
    { title: 'Rank', kind: 'rank', cell: rankOf },
    { title: 'Player', kind: 'player', cell: player },
    detailed &&
      entries.some(({ reward }) => reward) && { title: 'Reward', cell: ({ reward }) => reward && badge(reward) },
    { title: 'Score', kind: 'numeric strong', cell: ({ score }) => formatScore(score, board) },
    ...(detailed ? detailColumns(board) : []),
  ];
  return table(columns, entries, isCurrent);
}
