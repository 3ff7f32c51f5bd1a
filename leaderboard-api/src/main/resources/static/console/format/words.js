// The console's names for the API's values.

/** Each cadence with its name and the name of its current period, longest first. */
export const CADENCES = {
  alltime: { name: 'All time', current: 'All time' },
  season: { name: 'Seasons', current: 'This season' },
  yearly: { name: 'Yearly', current: 'This year' },
  monthly: { name: 'Monthly', current: 'This month' },
  weekly: { name: 'Weekly', current: 'This week' },
  daily: { name: 'Daily', current: 'Today' },
  hourly: { name: 'Hourly', current: 'This hour' },
  minutely: { name: 'Minutely', current: 'This minute' },
  rolling: { name: 'Rolling windows' },
};

export const cadencesOf = (board) => Object.keys(CADENCES).filter((cadence) => cadence in board.cadences);

export const cadenceOf = (period) => period.split(':')[0];

export const ORDERS = { desc: 'Higher is better', asc: 'Lower is better' };

export const OPERATORS = { increment: 'Add scores up', best: 'Keep the best score', set: 'Keep the latest score' };

export const ROLES = { read: 'Read', write: 'Read and submit scores', admin: 'Admin: change anything' };

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const listed = (items) => new Intl.ListFormat('en-GB').format(items);

/** A profile is any JSON object, so its nickname may be missing or not be text. */
export const nicknameOf = (profile) => (typeof profile?.nickname === 'string' && profile.nickname) || null;
