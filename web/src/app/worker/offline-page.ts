import { COLORS } from '../../shared/theme/colors';

/** In both languages, since a worker cannot read which one was chosen. */
const WORDS = [
  { lang: 'ar', dir: 'rtl', title: 'لا يوجد اتصال', hint: 'يحتاج لُبان إلى الإنترنت.', retry: 'حاول مجددًا' },
  { lang: 'en', dir: 'ltr', title: 'You are offline', hint: 'Luban needs a connection.', retry: 'Try again' },
];

const SECTIONS = WORDS.map(
  ({ lang, dir, title, hint, retry }) =>
    `<section lang="${lang}" dir="${dir}"><h1>${title}</h1><p>${hint}</p><button onclick="location.reload()">${retry}</button></section>`,
);

export const OFFLINE_PAGE = `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Luban · لُبان</title>
<style>
  body { margin: 0; font-family: system-ui, sans-serif; color: ${COLORS.ink}; background: ${COLORS.ground} }
  main { min-height: 100vh; display: grid; place-content: center; gap: 48px; text-align: center }
  h1 { margin: 0; font-size: 1.4rem }
  button { padding: 12px 28px; border: 0; border-radius: 8px; font: inherit; color: #fff; background: ${COLORS.teal} }
</style>
<main>${SECTIONS.join('')}</main>`;
