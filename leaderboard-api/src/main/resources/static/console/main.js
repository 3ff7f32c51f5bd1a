// Draws the page that the address names. The old page stays up until the new one has its data, so nothing flickers.

import { session } from './api.js';
import { boardPage } from './pages/board.js';
import { boardsPage } from './pages/boards.js';
import { newBoardPage } from './pages/new-board.js';
import { signInPage } from './pages/sign-in.js';
import { currentRoute, href, onRouteChange } from './routes.js';
import { h, swap } from './ui/dom.js';
import { listenForShortcuts } from './ui/shortcuts.js';
import { failure } from './ui/states.js';
import { offerThemes } from './ui/theme.js';

const main = document.querySelector('main');
const signOut = document.getElementById('sign-out');
let visit = new AbortController();
let drawn = {};

function pageFor(route) {
  if (!session.key) return signInPage;
  if (route.board) return boardPage;
  return route.page === 'new' ? newBoardPage : boardsPage;
}

function deadEnd(error) {
  return h('div', { class: 'card narrow' }, failure(error, h('a', { class: 'button', href: href() }, 'All boards')));
}

/** Turning a page of a list keeps the scroll position; a new subject starts at the top. */
function scrollFor(route) {
  if (['board', 'page', 'player'].some((part) => route[part] !== drawn[part])) scrollTo(0, 0);
  if (route.rank) main.querySelector('tr[aria-current]')?.scrollIntoView({ block: 'nearest' });
  drawn = route;
}

async function draw() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const route = currentRoute();
  main.ariaBusy = 'true';
  const content = await Promise.try(pageFor(route), route, signal).catch(deadEnd);
  if (signal.aborted) return;

  document.querySelector('dialog')?.close();
  swap(main, content);
  scrollFor(route);
  main.ariaBusy = 'false';
  signOut.hidden = !session.key;
  document.title = [route.board, 'Leaderboard'].filter(Boolean).join(' · ');
  if (!main.contains(document.activeElement)) main.focus({ preventScroll: true });
  main.querySelector('[data-first]')?.focus();
}

signOut.addEventListener('click', () => session.end());
offerThemes(document.getElementById('theme'));
listenForShortcuts();
onRouteChange(draw);
draw();
