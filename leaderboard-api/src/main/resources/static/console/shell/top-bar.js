import { endSession, me } from '../session.js';
import { ThemePicker } from '../ui/theme.js';
import { badge, button, link } from '../ui/widgets.js';
import { h } from '../view.js';

function signedIn({ name, role, boards }) {
  return h(
    'span',
    { class: 'who', title: boards && `Limited to ${boards.join(', ')}` },
    h('span', { class: 'unseen' }, 'Signed in as '),
    h('strong', {}, name),
    ' ',
    badge(boards ? `${role}, some boards` : role),
  );
}

export function topBar(sections, current) {
  const grant = me.get();
  const item = (section) =>
    link({ page: section.page }, section.title, { 'aria-current': section === current && 'page' });
  return h(
    'header',
    { class: 'top-bar' },
    link({}, [h('img', { src: '/console/logo.svg', alt: '', width: 24, height: 24 }), 'Leaderboard'], {
      class: 'brand',
    }),
    h(
      'nav',
      { 'aria-label': 'Console' },
      sections.map(item),
      h('a', { href: '/swagger-ui.html', target: '_blank' }, 'API'),
    ),
    grant && signedIn(grant),
    h(ThemePicker),
    grant && button('Sign out', endSession),
  );
}
