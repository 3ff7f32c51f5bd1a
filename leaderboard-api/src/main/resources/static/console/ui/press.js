// A click is lost, or lands on another row, if its target moves between the press and the release.

let press = null;

addEventListener('pointerdown', ({ button, target }) => {
  if (button === 0 && target.closest('table, a, button')) press ??= Promise.withResolvers();
});

function release() {
  // The click comes after the release, in the same task.
  if (press) setTimeout(press.resolve);
  press = null;
}

['pointerup', 'pointercancel', 'contextmenu', 'blur'].forEach((type) => addEventListener(type, release));
// A release outside the window may not be reported.
addEventListener('pointermove', ({ buttons }) => buttons || release());

/** Resolves once no row, link or button is being pressed. */
export const pressEnded = async () => press?.promise;
