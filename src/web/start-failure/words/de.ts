import type { en } from './en.ts';

export const de: typeof en = (browsers) => ({
  title: 'Pocket 1500 konnte nicht starten',
  unreachable: 'Ein Teil der Seite ließ sich nicht abrufen. Prüfe die Verbindung, und lade die Seite neu.',
  oldBrowser: `Dieser Browser ist zu alt. Aktualisiere ihn, oder nimm einen anderen. Diese und alle neueren eignen sich: ${browsers}.`,
  fault: `Lade die Seite neu. Hilft das nicht, aktualisiere den Browser, oder nimm einen anderen. Diese und alle neueren eignen sich: ${browsers}.`,
  reload: 'Neu laden',
});
