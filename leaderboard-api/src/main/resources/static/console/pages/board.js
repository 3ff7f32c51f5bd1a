// The heading and tabs that every page of a board shares.

import { boardPath, get, isAdmin } from '../api.js';
import { OPERATORS, ORDERS } from '../format.js';
import { href } from '../routes.js';
import { standingsTab } from '../standings/standings.js';
import { h } from '../ui/dom.js';
import { empty } from '../ui/states.js';
import { badge, card } from '../ui/widgets.js';
import { bansTab } from './bans.js';
import { importTab } from './import.js';
import { periodsTab } from './periods.js';
import { shardsTab } from './shards.js';

const definitionTab = ({ board }) => card({ title: 'Definition' }, h('pre', {}, JSON.stringify(board, null, 2)));

/** Each draw takes the view: {board (its definition), admin, route, signal (aborts when the user leaves)}. */
const TABS = [
  { title: 'Standings', draw: standingsTab },
  { title: 'Periods', page: 'periods', draw: periodsTab },
  { title: 'Shards', page: 'shards', draw: shardsTab, forAdmin: true },
  { title: 'Import', page: 'import', draw: importTab, forAdmin: true },
  { title: 'Bans', page: 'bans', draw: bansTab, forAdmin: true },
  { title: 'Definition', page: 'definition', draw: definitionTab },
];

export async function boardPage(route, signal) {
  const board = await get(boardPath(route.board));
  const admin = await isAdmin(board.id);
  const allowed = TABS.filter(({ forAdmin }) => admin || !forAdmin);
  const current = TABS.find(({ page }) => page === route.page) ?? TABS[0];
  const link = (tab) =>
    h('a', { href: href({ board: board.id, page: tab.page }), 'aria-current': tab === current && 'page' }, tab.title);
  return [
    h(
      'header',
      { class: 'page-header' },
      h('h1', {}, h('a', { href: href() }, 'Boards'), board.id),
      h(
        'p',
        {},
        [ORDERS[board.order], OPERATORS[board.operator], board.timeZone].map((text) => badge(text)),
      ),
    ),
    h('nav', { class: 'tabs', 'aria-label': 'Board' }, allowed.map(link)),
    allowed.includes(current)
      ? await current.draw({ board, admin, route, signal })
      : card({}, empty('This page needs an admin key', 'Sign out, then sign in with a key that has the admin role.')),
  ];
}
