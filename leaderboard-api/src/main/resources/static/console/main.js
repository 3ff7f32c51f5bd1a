// Draws the page that the address names.

import { AuditPage } from './admin/audit.js';
import { KeysPage } from './admin/keys.js';
import { WebhooksPage } from './admin/webhooks.js';
import { get, path } from './api.js';
import { BoardPage } from './boards/board.js';
import { BoardsPage } from './boards/list.js';
import { currentRoute } from './routes.js';
import { isAdmin, isAdminOfAll, key, me } from './session.js';
import { NewBoardPage } from './settings/pages.js';
import { listenForShortcuts } from './shell/shortcuts.js';
import { SignInPage } from './shell/sign-in.js';
import { topBar } from './shell/top-bar.js';
import { closeDialog, DialogHost } from './ui/dialogs.js';
import { shown, useLive } from './ui/live.js';
import { failure, notAllowed } from './ui/states.js';
import { toast, Toasts } from './ui/toasts.js';
import { h, render, useErrorBoundary, useLayoutEffect } from './view.js';

const SECTIONS = [
  { title: 'Boards', View: BoardsPage, allowed: () => true },
  { title: 'Audit trail', page: 'audit', View: AuditPage, allowed: isAdmin },
  { title: 'Keys', page: 'keys', View: KeysPage, allowed: isAdminOfAll },
  { title: 'Webhooks', page: 'webhooks', View: WebhooksPage, allowed: isAdminOfAll },
];

const sectionOf = (route) => SECTIONS.find(({ page }) => !route.board && page === route.page) ?? SECTIONS[0];

function Page({ route }) {
  const [error] = useErrorBoundary(reportError);
  if (error) return failure(error);
  if (route.board) return h(BoardPage, { route });
  const { View, allowed } = route.page === 'new' ? { View: NewBoardPage, allowed: isAdmin } : sectionOf(route);
  return allowed() ? h(View, { route }) : notAllowed();
}

/** A tab that has been reloaded has its key, and must ask again what the key may do. */
function Resuming() {
  const grant = useLive(async () => me.set(await get(path('me'))), []);
  return shown(grant, () => null);
}

function useArrival(route) {
  // What was announced to one user is not left for the next.
  useLayoutEffect(() => toast(null), [key.get()]);
  useLayoutEffect(closeDialog, [route.board, route.page, route.player, key.get()]);
  useLayoutEffect(() => {
    document.title = [route.page === 'player' && route.player, route.board ?? sectionOf(route).title, 'Leaderboard']
      .filter(Boolean)
      .join(' · ');
    scrollTo(0, 0);
    // The link that was followed may have gone with its page.
    if (document.activeElement === document.body) document.querySelector('main').focus({ preventScroll: true });
  }, [route.board, route.page, route.page === 'player' && route.player]);
}

function Console() {
  const route = currentRoute.use();
  const secret = key.use();
  const grant = me.use();
  useArrival(route);
  const page = grant ? h(Page, { route, key: route.board ?? route.page }) : h(secret ? Resuming : SignInPage);
  return [
    topBar(grant ? SECTIONS.filter(({ allowed }) => allowed()) : [], sectionOf(route)),
    h('main', { tabindex: -1 }, page),
    h(DialogHost),
    h(Toasts),
  ];
}

listenForShortcuts();
render(h(Console), document.getElementById('console'));
