import type { en } from './en.ts';

export const de: typeof en = {
  help: {
    keypad: 'Die Tasten',
    aboutKeypad:
      'Die leeren Tasten unter der Anzeige tun, was über ihnen steht; ▲▼ schaltet sie zur nächsten Ebene. ON ist auch BREAK: Es stoppt, was gerade läuft, oder führt zum Start. SHIFT, vorher getippt, ergibt, was über einer Taste steht:',
    keyboard: 'Deine Tastatur',
    aboutKeyboard:
      'Einfach tippen. Buchstaben sind groß, außer mit SML. F1 bis F6 sind die beschrifteten Tasten, bis auf F5, das die Seite neu lädt.',
    smallPrint: 'Pocket 1500 ist freie Software, enthält kein ROM und steht in keiner Verbindung zu Sharp.',
  },
  share: {
    files: 'Als Datei speichern',
    link: 'Link',
    copy: 'Kopieren',
    copied: 'Kopiert.',
    send: 'Senden',
    qr: 'QR-Code des Links',
    tooLongForQr: 'Dieser Link ist zu lang für einen QR-Code.',
    embed: 'In eine Seite einbetten',
    embedCode: 'Code zum Einbetten',
  },
  shelf: {
    keepAs: 'Dieses Programm ablegen als',
    keep: 'Ablegen',
    empty: 'Was du unter einem Namen ablegst, steht hier, so lange du willst.',
    load: 'Laden',
    size: (kind, bytes) => `${kind}, ${bytes} Bytes`,
    damaged: 'beschädigt',
    save: (name) => `${name} als Datei speichern`,
    rename: (name) => `${name} umbenennen`,
    newName: 'Neuer Name',
    setName: 'Umbenennen',
    ofLink: 'In diesem Link gespeichert, nicht in deinem Regal',
    remove: (name) => `${name} entfernen`,
    removed: (names) => `Entfernt: ${names}.`,
  },
};
