// The heading, search and tabs that every page of a board shares.

import { AuditTab } from '../admin/audit.js';
import { boardPath, get } from '../api.js';
import { AmendPage } from '../corrections/amend.js';
import { ImportTab } from '../imports/import.js';
import { BansTab } from '../players/bans.js';
import { PlayerPage } from '../players/player.js';
import { SearchPage } from '../players/search.js';
import { go } from '../routes.js';
import { isAdmin } from '../session.js';
import { DefinitionTab, EditBoardPage } from '../settings/pages.js';
import { StandingsTab } from '../standings/standings.js';
import { shown, useLive } from '../ui/live.js';
import { QuickInput } from '../ui/quick-input.js';
import { notAllowed } from '../ui/states.js';
import { link, pageHeader } from '../ui/widgets.js';
import { h } from '../view.js';
import { PeriodsTab } from './periods.js';
import { StorageTab } from './storage.js';

/** Those with a title are tabs, and the others belong `under` one. Each view takes {board (its definition), route}. */
const PAGES = [
  { title: 'Standings', View: StandingsTab },
  { title: 'Players', page: 'players', View: SearchPage },
  { under: 'players', page: 'player', View: PlayerPage },
  { title: 'Periods', page: 'periods', View: PeriodsTab },
  { under: 'periods', page: 'amend', View: AmendPage, forAdmin: true },
  { title: 'Bans', page: 'bans', View: BansTab, forAdmin: true },
  { title: 'Import', page: 'import', View: ImportTab, forAdmin: true },
  { title: 'Audit', page: 'audit', View: AuditTab, forAdmin: true },
  { title: 'Storage', page: 'storage', View: StorageTab, forAdmin: true },
  { title: 'Definition', page: 'definition', View: DefinitionTab },
  { under: 'definition', page: 'edit', View: EditBoardPage, forAdmin: true },
];

export function BoardPage({ route }) {
  const definition = useLive(() => get(boardPath({ id: route.board })), [], 30);
  const allowed = PAGES.filter(({ forAdmin }) => isAdmin() || !forAdmin);
  const current = PAGES.find(({ page }) => page === route.page) ?? PAGES[0];
  const tab = ({ title, page }) =>
    link({ board: route.board, page }, title, { 'aria-current': page === (current.under ?? current.page) && 'page' });
  const search = h(QuickInput, {
    name: 'search',
    label: 'Find a player by id or nickname',
    shortcut: '/',
    value: route.search,
    onEnter: (text) => text && go({ board: route.board, page: 'players', search: text }),
  });
  return [
    pageHeader([link({}, 'Boards', { class: 'parent' }), route.board], search),
    h('nav', { class: 'tabs', 'aria-label': 'Board' }, allowed.filter(({ title }) => title).map(tab)),
    allowed.includes(current) ? shown(definition, (board) => h(current.View, { board, route })) : notAllowed(),
  ];
}
