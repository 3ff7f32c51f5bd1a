import { boardPath, get } from '../api.js';
import { count, number } from '../format/numbers.js';
import { time } from '../format/times.js';
import { playerRoute } from '../routes.js';
import { shown, useLive } from '../ui/live.js';
import { shownInPages, usePages } from '../ui/paging.js';
import { QuickInput } from '../ui/quick-input.js';
import { empty } from '../ui/states.js';
import { table } from '../ui/table.js';
import { badge, card, link, muted, userText } from '../ui/widgets.js';
import { h, useState } from '../view.js';
import { liftButton, loadBan } from './ban.js';
import { byNickname, unlessInvalid } from './lookup.js';

const MOST_SCANNED = 1000;

function bansTable(board, bans) {
  const when = (instant) => instant && time(instant, board.timeZone);
  const columns = [
    { title: 'Player', kind: 'name', cell: ({ player }) => link(playerRoute(board.id, player), userText(player)) },
    { title: 'From', cell: ({ game }) => badge(game ? 'Whole game' : 'This board') },
    { title: 'Reason', kind: 'wraps', cell: ({ reason }) => reason && userText(reason) },
    { title: 'By', cell: ({ by }) => by },
    { title: 'Since', cell: ({ at }) => when(at) },
    { title: 'Until', cell: ({ until }) => when(until) ?? muted('No end') },
    { title: 'Action', kind: 'action', cell: (ban) => liftButton(board, ban) },
  ];
  return table(columns, bans, { keyOf: ({ player }) => player });
}

/** A whole id or the start of a nickname is looked up among all bans, and other text is looked for in the first ones. */
async function searchBans(board, text) {
  const [{ bans, next }, named] = await Promise.all([
    get(boardPath(board, 'bans'), { limit: MOST_SCANNED }),
    byNickname(board, text),
  ]);
  const players = [text, ...named.map(({ player }) => player)];
  const holds = (value) => value?.toLowerCase().includes(text.toLowerCase());
  const scanned = bans.filter(({ player, reason }) => players.includes(player) || holds(player) || holds(reason));
  const beyond = next ? await Promise.all(players.map((player) => loadBan(board, player).catch(unlessInvalid))) : [];
  const found = new Map([...scanned, ...beyond.filter(Boolean)].map((ban) => [ban.player, ban]));
  return { bans: [...found.values()], partial: Boolean(next) };
}

function Matches({ board, text }) {
  const live = useLive(() => searchBans(board, text), [text]);
  const limit = `Reasons and parts of ids were looked for in the first ${number(MOST_SCANNED)} bans only.`;
  return shown(live, ({ bans, partial }) => [
    bans.length ? bansTable(board, bans) : empty('No ban matches', 'The search looks at ids, nicknames and reasons.'),
    partial && h('p', { class: 'pager muted' }, limit),
  ]);
}

export function BansTab({ board }) {
  const pages = usePages(boardPath(board, 'bans'), { limit: 25 }, 'bans', 10);
  const [text, setText] = useState('');
  const tools = h(QuickInput, {
    name: 'bans',
    label: 'Search bans',
    shortcut: 'b',
    onEnter: setText,
    onText: (typed) => typed || setText(''),
  });
  const none = empty('Nobody is banned', 'To ban a player, find them with the search above.');
  return card(
    { title: pages.data ? count(pages.data.reply.total, 'banned player') : 'Banned players', tools },
    text ? h(Matches, { board, text }) : shownInPages(pages, (bans) => bansTable(board, bans), none),
  );
}
