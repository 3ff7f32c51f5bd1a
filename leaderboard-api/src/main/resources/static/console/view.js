// Preact's modules find each other through an import map, which is an inline script and so is forbidden by the content
// security policy. The page loads its plain scripts instead, and the rest of the console imports them from here.

export const { Component, h, render } = globalThis.preact;
export const { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } = globalThis.preactHooks;

/** A value that lives outside the page. A component that reads it with `use` is drawn again when it is set. */
export function shared(value) {
  const listeners = new Set();
  return {
    get: () => value,
    set(next) {
      value = next;
      listeners.forEach((listener) => listener({}));
    },
    use() {
      const [, redraw] = useState();
      useLayoutEffect(() => {
        listeners.add(redraw);
        return () => listeners.delete(redraw);
      }, []);
      return value;
    },
  };
}
