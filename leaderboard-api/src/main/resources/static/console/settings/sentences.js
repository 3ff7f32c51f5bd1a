// A board's settings in words. The definition, the review of a change and the audit trail all read from here.

import { count, formatScore, number } from '../format/numbers.js';
import { duration, every, seconds, time } from '../format/times.js';
import { CADENCES, capitalised, listed } from '../format/words.js';

function prize({ name, toRank, topPercent, ties, per, tier }) {
  const reach = topPercent
    ? `the top ${number(topPercent)}%`
    : toRank === 1
      ? 'rank 1'
      : `rank ${number(toRank)} or better`;
  const within = per && ` in each ${per === 'league' ? `${tier ? `${tier} ` : ''}division` : per}`;
  return `${name} for ${reach}${within ?? ''}${ties === 'share' ? ', shared by ties' : ''}`;
}

function archive(keep) {
  if (keep === 'forever') return 'Archived for ever.';
  return seconds(keep) ? `Archived for ${duration(keep)}, and then deleted.` : 'Deleted at the seal, with no archive.';
}

const league = ({ tiers, size, promote, demote }) =>
  `Tiers ${listed(tiers)}, lowest first, in divisions of ${number(size)}. Of a full one, ${number(promote)} go up and ${number(demote)} go down.`;

function cadenceFacts(
  name,
  { keep, reviewWindow = '', maxRanked, dropZeroScores, rewards, seasons, windows, ...more },
  { timeZone = 'UTC' },
) {
  const review = seconds(reviewWindow)
    ? ` Admins have ${duration(reviewWindow)} to remove cheats before the seal.`
    : '';
  return {
    [name]: windows ? 'The sum of recent scores; never archived.' : archive(keep) + review,
    [`${name}: trimming`]: [
      maxRanked && `Only the best ${number(maxRanked)} are ranked while it is live.`,
      dropZeroScores && 'Entries of zero are removed.',
    ]
      .filter(Boolean)
      .join(' '),
    [`${name}: prizes`]: rewards && `${rewards.map(prize).join('; then ')}.`,
    [`${name}: league`]: more.league && league(more.league),
    ...Object.fromEntries([
      ...(seasons ?? []).map((one) => [
        `Season ${one.name}`,
        `From ${time(one.from, timeZone)} until ${time(one.to, timeZone)} (${timeZone}).`,
      ]),
      ...(windows ?? []).map((one) => [
        `Window ${one.name}`,
        `The last ${duration(one.length)}, moving on ${every(one.step)}.`,
      ]),
    ]),
  };
}

function rateLimit({ submissions, reads, per }) {
  const limits = [submissions && count(submissions, 'submission'), reads && count(reads, 'read')].filter(Boolean);
  return `Each player may make ${listed(limits)} in ${duration(per)}.`;
}

const better = (order) => (order === 'asc' ? 'lower' : 'higher');

const SCORING = {
  increment: 'A player’s scores are added up.',
  best: 'A player’s best score counts.',
  set: 'A player’s latest score counts.',
};

const TIES = {
  reached: 'Whoever reached the score first wins a tie.',
  joined: 'Whoever joined the period first wins a tie.',
  given: 'The earlier of the times that are sent with the scores wins a tie.',
};

/** For each section and setting, a function from the value to its sentences by their labels. An empty one is left out. */
const SECTIONS = {
  Ranking: {
    order: (order) => ({ Order: `A ${better(order)} score is better.` }),
    operator: (operator) => ({ Scoring: SCORING[operator] }),
    decimals: (places) => ({
      Decimals: places ? `Scores have up to ${count(places, 'decimal')}.` : 'Scores are whole numbers.',
    }),
    unit: (unit) => ({ Unit: `A score is a duration in ${unit}.` }),
    minScore: (score, board) => ({ 'Lowest score': `A submission below ${formatScore(score, board)} is refused.` }),
    maxScore: (score, board) => ({ 'Highest score': `A submission above ${formatScore(score, board)} is refused.` }),
    subscores: (list) => ({
      Subscores: `Equal scores go by ${list.map(({ name, order }) => `${better(order)} ${name}`).join(', then ')}.`,
    }),
    components: (names) => ({ Components: `The score is the sum of ${listed(names)}.` }),
    missingComponent: (score, board) => ({
      'Missing component': `It counts ${formatScore(score, board)} until it is sent.`,
    }),
    tieBreak: (rule) => ({ Ties: TIES[rule] }),
  },
  Calendar: {
    timeZone: (zone) => ({ 'Time zone': `Periods follow the clocks of ${zone}.` }),
    dayStartsAt: (clock) => ({ 'Day starts': `A day starts at ${clock}.` }),
    weekStartsOn: (day) => ({ 'Week starts': `A week starts on ${capitalised(day)}.` }),
    lateWindow: (late) => ({
      'Late scores': seconds(late)
        ? `An ended period takes scores for another ${duration(late)}.`
        : 'An ended period takes no more scores.',
    }),
  },
  'Periods and prizes': {
    cadences: (cadences, board) =>
      Object.assign(
        {},
        ...Object.entries(CADENCES).map(
          ([cadence, { name }]) => cadences[cadence] && cadenceFacts(name, cadences[cadence], board),
        ),
      ),
  },
  Players: {
    game: (game) => ({ Game: `It shares profiles and bans with the boards of the game ${game}.` }),
    groups: (groups) =>
      Object.fromEntries(
        Object.entries(groups).map(([name, { totals }]) => [
          `Group ${name}`,
          `Players are ranked within their ${name}${totals ? ', and the groups by their totals' : ''}.`,
        ]),
      ),
    rateLimit: (limit) => ({ 'Rate limit': rateLimit(limit) }),
    keepProfiles: (keep) => ({
      Profiles: `A profile stays for ${duration(keep)} after its player’s last entry has gone.`,
    }),
  },
  Storage: {
    keepSubmissions: (keep) => ({ Submissions: `They can be listed and voided for ${duration(keep)}.` }),
    dedupeWindow: (window) => ({ Retries: `A submission that is sent again within ${duration(window)} counts once.` }),
    snapshotEvery: (gap) => ({ Snapshots: `One is taken ${every(gap)}.` }),
    topCacheFor: (age) => ({
      'First page': seconds(age) ? `It may be up to ${duration(age)} old.` : 'It is always up to date.',
    }),
    shards: (shards) => ({
      Shards: shards === 'auto' ? 'Their number grows with the board.' : `Each period has ${count(shards, 'shard')}.`,
    }),
  },
};

const SETTINGS = Object.assign({}, ...Object.values(SECTIONS));

const factsOf = (setting, value, board) => (value == null ? {} : (SETTINGS[setting]?.(value, board) ?? {}));

/** Each section of a definition as [title, [label, sentence] pairs]. */
export function describe(board) {
  const pairs = (settings) =>
    Object.keys(settings).flatMap((name) => Object.entries(factsOf(name, board[name], board)));
  return Object.entries(SECTIONS).map(([title, settings]) => [title, pairs(settings)]);
}

/** The service's list of changed settings as {label, from, to}, one for each sentence that differs. */
export function changedFacts(changes, board = {}) {
  return changes.flatMap(({ setting, from, to }) => {
    const [before, after] = [from, to].map((value) => factsOf(setting, value, board));
    return Object.keys({ ...before, ...after })
      .map((label) => ({ label, from: before[label] || null, to: after[label] || null }))
      .filter((fact) => fact.from !== fact.to);
  });
}
