// The console's only way to the service: the public API, with the key that the user entered.

import { queryString, redraw } from './routes.js';

const KEY = 'leaderboard.key';

export const session = {
  get key() {
    return sessionStorage.getItem(KEY);
  },
  /** Keeps the key for this tab if the service accepts it. */
  async start(key) {
    await send('GET', '/v1/boards', { query: { limit: 1 }, key });
    sessionStorage.setItem(KEY, key);
    redraw();
  },
  end() {
    sessionStorage.removeItem(KEY);
    redraw();
  },
};

/** A refusal by the service, or with status 0 a failure to reach it. */
export class Problem extends Error {
  constructor(status, { code, detail }) {
    super(detail);
    this.status = status;
    this.code = code;
  }

  /** Whether the same request may well succeed in a moment. */
  get passing() {
    return this.status === 0 || this.status >= 500;
  }
}

const unreachable = () =>
  new Problem(0, { code: 'unreachable', detail: 'The service did not answer. Check that it is running.' });

function refusal(status, contentType, text) {
  // A proxy in front of the service answers in its own format.
  if (!contentType?.includes('problem+json')) return new Problem(status, { detail: `The reply was HTTP ${status}.` });
  if (status === 401 && session.key) session.end();
  return new Problem(status, JSON.parse(text));
}

/** Parses JSON. A number that a double would alter keeps its digits, as a JSON.rawJSON value. */
export function parseExactly(text) {
  return JSON.parse(text, (_, value, { source }) =>
    typeof value === 'number' && String(value) !== source ? JSON.rawJSON(source) : value,
  );
}

function segment(value) {
  // The browser would resolve these, and the request would go to another route.
  if (value === '.' || value === '..') {
    throw new Problem(400, { code: 'invalid-request', detail: `“${value}” is not a valid id.` });
  }
  return encodeURIComponent(value);
}

/** The path of a board or of something under it. */
export const boardPath = (...segments) => `/v1/boards/${segments.map(segment).join('/')}`;

export async function send(method, path, { query, json, accept, key = session.key } = {}) {
  const response = await fetch(path + queryString(query), {
    method,
    body: json && JSON.stringify(json),
    cache: 'no-store',
    headers: {
      Authorization: `Bearer ${key}`,
      ...(json && { 'Content-Type': 'application/json' }),
      ...(accept && { Accept: accept }),
    },
  }).catch(() => Promise.reject(unreachable()));
  if (!response.ok) throw refusal(response.status, response.headers.get('Content-Type'), await response.text());
  return response;
}

export async function get(path, query) {
  return parseExactly(await (await send('GET', path, { query })).text());
}

/** Posts a file and reports the share of it that has been sent, which fetch cannot do. */
export function upload(path, { query, file, contentType, onProgress }) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', path + queryString(query));
    request.setRequestHeader('Authorization', `Bearer ${session.key}`);
    request.setRequestHeader('Content-Type', contentType);
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onerror = () => reject(unreachable());
    request.onload = () =>
      request.status < 300
        ? resolve(parseExactly(request.responseText))
        : reject(refusal(request.status, request.getResponseHeader('Content-Type'), request.responseText));
    request.send(file);
  });
}

const adminByKey = new Map();

/** The API does not tell a key's role, so this asks for something cheap that only an admin may see. */
export async function isAdmin(board) {
  const { key } = session;
  if (!adminByKey.has(key)) {
    const allowed = await get(boardPath(board, 'bans'), { limit: 1 }).then(
      () => true,
      (problem) => problem.status !== 403,
    );
    adminByKey.set(key, allowed);
  }
  return adminByKey.get(key);
}
