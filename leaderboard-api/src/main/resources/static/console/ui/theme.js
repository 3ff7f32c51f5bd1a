import { h, shared } from '../view.js';
import { options } from './fields.js';

const STORED = 'leaderboard.theme';
const THEMES = { system: 'System theme', light: 'Light', dark: 'Dark' };

/** The chosen theme. It is also set again when the system's scheme changes, because a chart must then be repainted. */
export const theme = shared();

function apply(choice) {
  document.documentElement.dataset.theme = choice;
  theme.set(choice);
}

apply(localStorage.getItem(STORED) ?? 'system');
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => apply(theme.get()));

export function ThemePicker() {
  function onChange({ target }) {
    localStorage.setItem(STORED, target.value);
    apply(target.value);
  }
  return h('select', { name: 'theme', 'aria-label': 'Theme', value: theme.use(), onChange }, options(THEMES));
}
