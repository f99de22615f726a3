import type { en } from './en.ts';

export const de: typeof en = {
  settings: {
    highContrast: 'LCD mit hohem Kontrast',
    backup: 'Sicherung',
    aboutBackup:
      'Alles wird laufend in diesem Browser gespeichert. Eine Sicherungsdatei enthält alles davon.',
    save: 'Sicherung speichern',
    restore: 'Sicherung laden',
    leftOut: (count) =>
      `Für die ${count} ältesten Fassungen im Verlauf war in der Sicherung kein Platz. Alles andere ist darin.`,
  },
  backup: {
    partial:
      'Der Speicher des Browsers ließ sich nicht lesen. Die Sicherung enthält nur, was in diesem Tab ist.',
    restored: 'Die Sicherung ist wiederhergestellt.',
    unsaved:
      'Die Sicherung ist geöffnet, aber der Speicher des Browsers ist voll oder gesperrt. Beim Verlassen ist sie vielleicht wieder weg.',
    nothingNew: 'Alles daraus war schon da.',
    replaced: (names) => `Ersetzt, die Fassungen davor stehen im Verlauf: ${names}.`,
    added: (names) => `Hinzugekommen: ${names}.`,
    changed: (names) => `Geändert: ${names}.`,
    otherPin: 'Sie hat eine andere Kiosk-PIN als dieses Gerät. Diese PIN gilt hier nicht.',
    usePin: 'PIN der Sicherung nehmen',
    pinChanged: 'Der Kiosk hat jetzt die PIN der Sicherung.',
    ofLinks: 'Arbeit in Links',
  },
  kinds: {
    preferences: 'Einstellungen',
    kiosk: 'Kiosk-Einstellungen',
    visits: 'Kiosk-Besuche',
    kioskScores: 'Bestzeiten des Kiosks',
    exhibit: 'Ausstellung',
  },
  history: {
    about: (versions) =>
      `Was ersetzt oder gelöscht wird, landet zuerst hier: von jeder Art die letzten ${versions} Fassungen. Was für immer bleiben soll, gehört ins Regal.`,
    empty: 'Bisher wurde nichts ersetzt.',
    bringBack: 'Zurückholen',
    more: 'Ältere Fassungen zeigen',
    unreadable: 'Eine Fassung, die diese Version nicht lesen kann',
    moreLines: (count) => `und ${count} weitere`,
    lacks: 'Ohne',
    fromLink: 'aus einem Link',
    causes: {
      load: 'vor dem Laden',
      save: 'vor dem Überschreiben',
      erase: 'vor dem Löschen',
      edit: 'vor einer Änderung',
      run: 'vor einem Lauf',
      undo: 'vor Rückgängig oder Wiederholen',
      program: 'bevor ein Programm es ersetzte',
      loop: 'wie ein laufendes Programm es hinterließ',
      backup: 'vor dem Laden einer Sicherung',
      tab: 'bevor ein anderer Tab übernahm',
      late: 'zu spät, um an seinem Platz gespeichert zu werden',
      damaged: 'beschädigt',
      upgrade: 'wie eine frühere Version es gespeichert hat',
      link: 'vor dem Öffnen eines Links',
      shared: 'aus einem Link',
    },
  },
};
