// The console's only way to the service: the public API, with the key that the user entered.

import { queryString } from './routes.js';
import { endSession, key } from './session.js';

/** A read that takes longer is given up, so that it can be tried again. */
const READ_TIMEOUT_MS = 15_000;

/** A refusal by the service, or with status 0 a failure to reach it. */
export class Problem extends Error {
  constructor(status, { code, detail }) {
    super(detail);
    this.status = status;
    this.code = code;
  }

  /** Whether the same request may well succeed in a moment. */
  get temporary() {
    return this.status === 0 || this.status >= 500;
  }
}

export const unreachable = () => new Problem(0, { code: 'unreachable', detail: 'The service did not answer.' });

const rejectAsUnreachable = () => Promise.reject(unreachable());

/** A key that has been revoked ends the session, unless the user has signed in with another since `secret` was sent. */
function refusal(secret, status, contentType, text) {
  // A proxy in front of the service answers in its own format.
  if (!contentType?.includes('problem+json')) return new Problem(status, { detail: `The reply was HTTP ${status}.` });
  if (status === 401 && secret === key.get()) endSession();
  return new Problem(status, JSON.parse(text));
}

/** Parses JSON. A number that a double would alter keeps its digits, as a JSON.rawJSON value. */
function parseExactly(text) {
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

export const path = (...segments) => `/v1/${segments.map(segment).join('/')}`;

/** The path of a board, or of something under it. */
export const boardPath = (board, ...segments) => path('boards', board.id, ...segments);

/** The path of something under a board's game. */
export const gamePath = (board, ...segments) => path('games', board.game, ...segments);

/** Resolves to the response, with its body unread. */
export async function request(method, target, { query, json, accept, signal, secret = key.get() } = {}) {
  const response = await fetch(target + queryString(query), {
    method,
    signal,
    body: json && JSON.stringify(json),
    cache: 'no-store',
    headers: {
      Authorization: `Bearer ${secret}`,
      ...(json && { 'Content-Type': 'application/json' }),
      ...(accept && { Accept: accept }),
    },
  }).catch(rejectAsUnreachable);
  if (response.ok) return response;
  throw refusal(
    secret,
    response.status,
    response.headers.get('Content-Type'),
    await response.text().catch(rejectAsUnreachable),
  );
}

/** Resolves to the reply's JSON, or to null if it has no body. */
export async function send(method, target, options) {
  const text = await (await request(method, target, options)).text().catch(rejectAsUnreachable);
  return text ? parseExactly(text) : null;
}

export const get = (target, query) => send('GET', target, { query, signal: AbortSignal.timeout(READ_TIMEOUT_MS) });

/** Like `get`, but resolves to null for something that does not exist, or no longer does. */
export const find = (target, query) =>
  get(target, query).catch((problem) => ([404, 410].includes(problem.status) ? null : Promise.reject(problem)));

/** Every board that the key covers. The API has no search for boards. */
export async function allBoards(cursor) {
  const { boards, next } = await get(path('boards'), { limit: 1000, cursor });
  return next ? [...boards, ...(await allBoards(next))] : boards;
}

/** Posts a file and reports the share of it that has been sent, which fetch cannot do. */
export function upload(target, { query, file, headers, onProgress }) {
  return new Promise((resolve, reject) => {
    const secret = key.get();
    const call = new XMLHttpRequest();
    call.open('POST', target + queryString(query));
    call.setRequestHeader('Authorization', `Bearer ${secret}`);
    Object.entries(headers).forEach(([name, value]) => call.setRequestHeader(name, value));
    call.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    call.onerror = () => reject(unreachable());
    call.onload = () =>
      call.status < 300
        ? resolve(parseExactly(call.responseText))
        : reject(refusal(secret, call.status, call.getResponseHeader('Content-Type'), call.responseText));
    call.send(file);
  });
}
