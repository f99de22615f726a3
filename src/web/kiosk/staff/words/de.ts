import type { en } from './en.ts';

export const de: typeof en = {
  about:
    'Macht aus diesem Tablet eine Station: Karten, die zum Mitmachen führen, eine Vorführung in den Pausen und ein Neuanfang für jeden Gast. Deine eigene Arbeit bleibt unerreichbar.',
  start: 'Kiosk starten',
  leave: 'Kiosk verlassen',
  cancel: 'Abbrechen',
  notStored:
    'Der Speicher des Browsers ist voll oder gesperrt, darum werden PIN, Einstellungen und Ausstellung nicht gespeichert.',
  parts: 'Teile des Bedienfelds',
  sheets: {
    setUp: 'Einrichten',
    settings: 'Einstellungen',
    bestTimes: 'Bestzeiten',
    visits: 'Besuche',
    exhibit: 'Ausstellung',
    checklist: 'Checkliste',
  },
  offer: (title) => `${title} anbieten`,
  idleTime: 'Ruhezeit bis zum Neustart',
  aboutSettings: 'Das gilt für dieses Tablet, bis eine neue Ausstellung eigene Einstellungen mitbringt.',
  pin: {
    set: 'PIN setzen',
    change: 'PIN ändern',
    isSet: 'Eine PIN ist gesetzt. Halte im Kiosk das Logo zwei Sekunden gedrückt, um sie einzugeben.',
    none: 'Ohne PIN bleibt das Bedienfeld geschlossen. Die Adresse mit ?kiosk=off führt immer hinaus.',
    choose: 'Tippe eine neue PIN mit 4 bis 12 Ziffern.',
    again: 'Tippe dieselbe PIN noch einmal.',
    differs: 'Die beiden waren nicht gleich.',
    enter: 'Tippe die PIN.',
    wrong: 'Das ist nicht die PIN.',
    tooSoon: 'Zu viele Versuche. Warte eine halbe Minute.',
    tapped: (digits) => `Getippte Ziffern: ${digits}`,
    takeBack: 'Eine Ziffer zurücknehmen',
  },
  exhibit: {
    builtIn:
      'Dieses Tablet zeigt die eingebaute Ausstellung. Du kannst Titel, Logo, Karten und Programme hinzufügen.',
    shows: (title) => `Dieses Tablet zeigt „${title}“.`,
    hosted: {
      unknown: 'Suche nach einer exhibit.json neben der Website …',
      good: 'Neben der Website liegt eine exhibit.json, und dieses Tablet folgt jeder Änderung daran.',
      absent: 'Neben der Website liegt keine exhibit.json. Läge dort eine, würde ihr jedes Tablet folgen.',
      unreachable: 'Die Website ist gerade nicht erreichbar, darum bleibt die Ausstellung, wie sie ist.',
      faulty: (fault) =>
        `Die exhibit.json der Website hat einen Fehler, darum bleibt die Ausstellung, wie sie ist. ${fault}`,
    },
    idleDraft: 'Was zuletzt im Formular eingegeben wurde, wird nicht gezeigt. Den Grund nennt das Formular.',
    edit: 'Ausstellung bearbeiten',
    open: 'Ausstellungsdatei öffnen',
    useHosted: 'Die der Website verwenden',
    remove: 'Ausstellung entfernen',
    draftIsBack: 'Sie steht wieder im Formular, unter Kiosk und Ausstellung bearbeiten.',
    opened: 'Die Ausstellung ist auf diesem Tablet gespeichert.',
    removed: 'Die Ausstellung ist von diesem Tablet entfernt.',
  },
  formTitle: 'Deine Ausstellung',
  visits: {
    none: 'Noch keine Besuche. Gezählt wird nur auf diesem Tablet, ohne Angaben zu Personen.',
    about: (days) =>
      `Besuche und ihre Minuten, nur auf diesem Tablet gezählt und ohne Angaben zu Personen. Die Tabelle zeigt die letzten ${days} Tage, die Datei alle.`,
    save: 'Als CSV speichern',
    day: 'Tag',
    total: 'Alle Tage',
    all: 'Kiosk',
    cards: 'Karten und Geschichte',
  },
  bestTimes: {
    none: 'Es gibt keine Bestzeiten.',
    clear: 'Bestzeiten löschen',
    remove: (entry) => `${entry} entfernen`,
  },
  checklist: {
    states: { open: 'Noch nicht geprüft', passed: 'Bestanden', failed: 'Nicht bestanden' },
    no: 'nein',
    checks: {
      installed: {
        name: 'Ist installiert',
        remedy:
          'Wähle „Zum Home-Bildschirm“ im Teilen-Menü von Safari oder „App installieren“ im Menü von Chrome. Richte den Kiosk dann in der installierten App ein.',
      },
      offline: {
        name: 'Läuft offline',
        remedy:
          'Öffne die Website über HTTPS und nicht in einem privaten Fenster. Bleib eine Minute online und prüfe dann erneut.',
      },
      storage: {
        name: 'Behält seinen Speicher',
        remedy:
          'Der Browser könnte PIN, Ausstellung und Besuche löschen. Installiere die App, erlaube der Website das Speichern und schaffe Platz auf dem Tablet.',
      },
      awake: {
        name: 'Bleibt wach',
        remedy:
          'Schalte den Stromsparmodus aus. Hilft das nicht, stelle die automatische Sperre des Tablets auf „Nie“.',
      },
      sound: {
        name: 'Ist zu hören',
        remedy: 'Stelle Tablet und Kiosk lauter, schalte den Stummmodus aus und trenne alle Kopfhörer.',
      },
    },
    beep: 'Testton spielen',
    heard: 'Ich habe ihn gehört',
    notHeard: 'Ich habe nichts gehört',
    lock: 'Beschränke zuletzt das Tablet auf diese App, denn das kann keine Webseite tun oder prüfen: „Geführter Zugriff“ auf dem iPad, „App anpinnen“ unter Android.',
    again: 'Erneut prüfen',
  },
};
