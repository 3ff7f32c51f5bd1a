const CHOICE = 'leaderboard.theme';

/** Lets the select override the system's colour scheme, and fires `themechange` on each chart when colours change. */
export function offerThemes(select) {
  function apply() {
    document.documentElement.dataset.theme = select.value;
    document.querySelectorAll('.plot').forEach((plot) => plot.dispatchEvent(new Event('themechange')));
  }

  select.value = localStorage.getItem(CHOICE) ?? 'system';
  select.addEventListener('change', () => {
    localStorage.setItem(CHOICE, select.value);
    apply();
  });
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', apply);
  apply();
}
