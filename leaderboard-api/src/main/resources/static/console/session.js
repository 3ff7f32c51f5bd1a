// The key that this tab has signed in with, and what it may do.

import { shared } from './view.js';

const STORED = 'leaderboard.key';

export const key = shared(sessionStorage.getItem(STORED));

/** The service's description of the key: {name, role, boards}. No page is drawn before it is known. */
export const me = shared(null);

export function startSession(secret, grant) {
  sessionStorage.setItem(STORED, secret);
  key.set(secret);
  me.set(grant);
}

export function endSession() {
  sessionStorage.removeItem(STORED);
  key.set(null);
  me.set(null);
}

export const isAdmin = () => me.get()?.role === 'admin';

export const mayWrite = () => isAdmin() || me.get()?.role === 'write';

/** Keys, webhooks and changes to a whole game need an admin key that is not limited to some boards. */
export const isAdminOfAll = () => isAdmin() && !me.get().boards;
