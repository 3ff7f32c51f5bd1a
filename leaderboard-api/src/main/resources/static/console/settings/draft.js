// A draft is a definition as the form holds it. Numbers are text, groups are a list, and every cadence is there, `on` or not.

import { digits } from '../format/numbers.js';
import { CADENCES } from '../format/words.js';

const NUMBERS = new Set(
  'decimals shards minScore maxScore missingComponent maxRanked toRank topPercent size promote demote submissions reads'.split(
    ' ',
  ),
);

/** What the form offers for a new board. It sends every value that it shows. */
export const NEW_BOARD = {
  game: 'default',
  order: 'desc',
  operator: 'increment',
  decimals: 0,
  tieBreak: 'reached',
  timeZone: 'UTC',
  dayStartsAt: '00:00',
  weekStartsOn: 'monday',
  lateWindow: 'PT1H',
  cadences: { alltime: {}, monthly: {}, weekly: {}, daily: {} },
  dedupeWindow: 'P1D',
  topCacheFor: 'PT0S',
  keepSubmissions: 'P14D',
  snapshotEvery: 'P1D',
  keepProfiles: 'P365D',
};

const USUAL_KEEP = { weekly: 'P14D', daily: 'P7D', hourly: 'P2D', minutely: 'PT0S' };

const isObject = (value) =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !JSON.isRawJSON(value);

/** A copy in which each value that is not a list or an object is replaced by convert(value, name). */
function mapLeaves(value, convert, name) {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, convert));
  if (!isObject(value)) return convert(value, name);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, mapLeaves(inner, convert, key)]));
}

function cadenceDraft(cadence, settings) {
  const { league, rewards = [] } = settings ?? {};
  return {
    keep: USUAL_KEEP[cadence] ?? 'forever',
    reviewWindow: 'PT0S',
    seasons: [{}],
    windows: [{ name: '24h', length: 'PT24H', step: 'PT1H' }],
    ...settings,
    on: Boolean(settings),
    rewards: rewards.map((reward) => ({ ...reward, by: reward.topPercent ? 'topPercent' : 'toRank' })),
    league: {
      size: '30',
      promote: '7',
      demote: '5',
      ...league,
      on: Boolean(league),
      tiers: league?.tiers.join(', ') ?? 'bronze, silver, gold',
    },
  };
}

export function toDraft(definition) {
  const draft = mapLeaves(definition, (value, name) => (NUMBERS.has(name) ? digits(value) : value));
  return {
    ...draft,
    shards: draft.shards === 'auto' ? '' : draft.shards,
    parts: (draft.subscores && 'subscores') ?? (draft.components && 'components') ?? '',
    subscores: draft.subscores ?? [{ order: 'desc' }],
    components: draft.components ?? ['', ''],
    groups: Object.entries(draft.groups ?? {}).map(([name, { totals }]) => ({ name, totals })),
    rateLimit: { per: 'PT1M', ...draft.rateLimit },
    cadences: Object.fromEntries(Object.keys(CADENCES).map((name) => [name, cadenceDraft(name, draft.cadences[name])])),
  };
}

const unlessEmpty = (list) => (list.length ? list : undefined);

function cadenceSettings(
  cadence,
  { keep, reviewWindow, maxRanked, dropZeroScores, rewards, league, seasons, windows },
) {
  if (cadence === 'rolling') return { windows, maxRanked };
  const { on, tiers, ...moves } = league;
  const reward = ({ name, by, ties, per, tier, ...reach }) => ({
    name,
    [by]: reach[by],
    ties,
    per,
    tier: per === 'league' ? tier : '',
  });
  return {
    keep,
    reviewWindow,
    maxRanked,
    dropZeroScores,
    rewards: unlessEmpty(rewards.map(reward)),
    league: on ? { ...moves, tiers: tiers.split(/[\s,]+/).filter(Boolean) } : undefined,
    seasons: cadence === 'season' ? seasons : undefined,
  };
}

/** Text that is no number stays text, so that the service refuses it under the setting's name. */
function toValue(value, name) {
  const text = typeof value === 'string' ? value.trim() : value;
  if (text === '') return undefined;
  return NUMBERS.has(name) && /^-?(0|[1-9]\d*)(\.\d+)?$/.test(text) ? JSON.rawJSON(text) : text;
}

export function toDefinition({
  board: _id,
  parts,
  subscores,
  components,
  missingComponent,
  groups,
  rateLimit,
  cadences,
  shards,
  ...rest
}) {
  const chosen = Object.entries(cadences).filter(([, { on }]) => on);
  const definition = {
    ...rest,
    ...(parts === 'subscores' && { subscores }),
    ...(parts === 'components' && { components, missingComponent }),
    ...(groups.length > 0 && {
      groups: Object.fromEntries(groups.map(({ name, totals }) => [name.trim(), { totals }])),
    }),
    ...((rateLimit.submissions || rateLimit.reads) && { rateLimit }),
    shards: shards || 'auto',
    cadences: Object.fromEntries(chosen.map(([cadence, settings]) => [cadence, cadenceSettings(cadence, settings)])),
  };
  return mapLeaves(definition, toValue);
}

/** The JSON merge patch that turns one definition into another. */
export function difference(before, after) {
  const changed = Object.keys({ ...before, ...after }).filter(
    (name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]),
  );
  const part = (name) =>
    isObject(before[name]) && isObject(after[name]) ? difference(before[name], after[name]) : (after[name] ?? null);
  return Object.fromEntries(changed.map((name) => [name, part(name)]));
}

/** Applies a JSON merge patch. */
export function patched(target, patch) {
  if (!isObject(patch)) return patch ?? undefined;
  return {
    ...target,
    ...Object.fromEntries(Object.entries(patch).map(([name, value]) => [name, patched(target?.[name], value)])),
  };
}
