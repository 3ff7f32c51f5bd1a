const present = (value) => value !== null && value !== undefined && value !== false;

const nodes = (children) => children.flat(Infinity).filter(present);

/**
 * Builds an element. Strings become text nodes, and the console never parses HTML, so users' text stays text.
 * An attribute whose value is a function is an event handler; null, undefined and false are left out.
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes).filter(([, value]) => present(value))) {
    if (typeof value === 'function') element[name] = value;
    else element.setAttribute(name, value === true ? '' : value);
  }
  element.append(...nodes(children));
  return element;
}

const identity = (control) => control.ariaLabel ?? control.getAttribute('name') ?? control.textContent;

/** Replaces an element's children, and moves the keyboard focus to the counterpart of the control that had it. */
export function swap(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement;
  parent.replaceChildren(...nodes(children));
  if (!focused || focused.isConnected) return;
  [...parent.querySelectorAll(focused.localName)]
    .find((candidate) => identity(candidate) === identity(focused))
    ?.focus({ preventScroll: true });
}
