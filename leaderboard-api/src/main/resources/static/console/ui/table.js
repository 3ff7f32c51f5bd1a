import { Component, h } from '../view.js';
import { unseen } from './widgets.js';

/** A browser drops the focus and the selection from a row that moves, as rows do when ranks change. This restores both. */
class SteadyRows extends Component {
  getSnapshotBeforeUpdate() {
    const { anchorNode, anchorOffset, focusNode, focusOffset, isCollapsed } = getSelection();
    const selected = !isCollapsed &&
      this.base.contains(anchorNode) && [anchorNode, anchorOffset, focusNode, focusOffset];
    return { focused: this.base.contains(document.activeElement) && document.activeElement, selected };
  }

  componentDidUpdate(_props, _state, { focused, selected }) {
    if (focused && focused !== document.activeElement) focused.focus({ preventScroll: true });
    if (!selected) return;
    const [anchor, from, focus, to] = selected;
    const within = (node, offset) => Math.min(offset, node.length ?? node.childNodes.length);
    if (anchor.isConnected && focus.isConnected) {
      getSelection().setBaseAndExtent(anchor, within(anchor, from), focus, within(focus, to));
    }
  }

  render({ children }) {
    return h('tbody', {}, children);
  }
}

/**
 * @param columns each {title, cell(row), kind}, where kind is a CSS class; a false one is left out
 * @param keyOf tells rows apart, so that each keeps its elements from one refresh to the next
 * @param kind 'ranking' keeps a row's rank, name and score on one line of a narrow screen
 */
export function table(columns, rows, { keyOf = (_, index) => index, isCurrent, kind = 'records' } = {}) {
  const shown = columns.filter(Boolean);
  const heading = ({ title, kind }) =>
    h('th', { key: title, scope: 'col', class: kind }, kind === 'action' ? unseen(title) : title);
  const line = (row, index) =>
    h(
      'tr',
      { key: keyOf(row, index), 'aria-current': isCurrent?.(row) || undefined },
      shown.map(({ title, cell, kind }) => h('td', { key: title, class: kind, 'data-title': title }, cell(row))),
    );
  return h(
    'div',
    { class: `table ${kind}` },
    h('table', {}, h('thead', {}, h('tr', {}, shown.map(heading))), h(SteadyRows, {}, rows.map(line))),
  );
}
