import type { en } from './en.ts';

export const de: typeof en = {
  file: {
    tooLarge: (wavMegabytes, otherMegabytes) =>
      `Die Datei ist zu groß: Die Grenze liegt bei ${wavMegabytes} MB für WAV und bei ${otherMegabytes} MB für Listings und Abbilder.`,
    otherAudio: (format) =>
      `Diese Aufnahme ist ${format}, keine WAV-Datei. Bitte erst als WAV speichern, oder auf die Seite ziehen.`,
    picture: (format) => `Das ist ein ${format}-Bild, kein Programm und keine Aufnahme.`,
    document: (format) =>
      `Diese Datei ist ${format}, kein reiner Text. Bitte das Listing erst als .txt speichern.`,
    moreNotices: (count, row) => `Ab Textzeile ${row} gibt es ${count} weitere Hinweise.`,
    tooLongToTransfer: (bytes, most) =>
      `Die Datei hat ${bytes} Bytes; auf einem Band oder für das CE-158 fasst sie höchstens ${most}.`,
    noLine: 'Die Datei enthält keine Programmzeile.',
    notBasic: 'Darin ist kein BASIC-Programm.',
    nothingLoaded: 'Es wurde nichts geladen.',
    notShelved: (names, cause) => `Nicht ins Regal gestellt: ${names}. ${cause}`,
    tooMany: (most) => `Das Abbild enthält zu viele Dateien: Die Grenze liegt bei ${most}.`,
    title: (number, name, kind, isDamaged) =>
      `${number} ${name ?? 'ohne Namen'} (${kind}${isDamaged ? ', beschädigt' : ''})`,
    holds: (files) => `Enthalten: ${files}.`,
    alsoHolds: (files) => `Außerdem enthalten: ${files}.`,
  },

  kinds: { basic: 'BASIC', code: 'Maschinencode', data: 'Daten', reserve: 'RESERVE' },

  wav: {
    damaged: 'Der Kopf der WAV-Datei ist beschädigt oder abgeschnitten.',
    coding:
      'Die WAV-Datei ist komprimiert oder hat eine seltene Bittiefe. Bitte als PCM mit 8, 16, 24 oder 32 Bit speichern.',
    shape: (channels, rateHz, mostChannels, leastHz, mostHz) =>
      `Die WAV-Datei nennt ${channels} Kanäle mit ${rateHz} Hz. Ein Band hat 1 bis ${mostChannels}, mit ${leastHz} bis ${mostHz} Hz.`,
    tooLong: (minutes) => `Die Aufnahme ist zu lang: Die Grenze liegt bei ${minutes} Minuten.`,
  },

  tape: {
    nothingHeard: 'In der Aufnahme ist kein Anfang eines PC-1500-Programms zu hören.',
    rateTooLow: (rateHz, advisedHz) =>
      `Die Abtastrate von ${rateHz} Hz ist zu niedrig für die Töne des Bandes. Bitte noch einmal mit mindestens ${advisedHz} Hz aufnehmen.`,
  },

  damage: {
    blocks: (first, last, blocks) =>
      first === last ? `Block ${first} von ${blocks}` : `Blöcke ${first} bis ${last} von ${blocks}`,
    header: 'Vorspann',
    badChecksum: (place, time) => `Das Band hat eine falsche Prüfsumme: ${place}, bei ${time}.`,
    cutOff: (place, time) => `Das Band bricht ab: ${place}, bei ${time}.`,
    noHeader: (time) =>
      `Der Datei bei ${time} fehlt der Vorspann; Anfang, Art und Adresse sind daher unbekannt.`,
    inVariable: (variable, fault) => `Variable ${variable}: ${fault}`,
    lostVariable: (variable, time) =>
      `Variable ${variable} ist verloren${time ? `, bei ${time}` : ''}, vielleicht auch mehr als eine.`,
    noEndMark: 'Den Daten fehlt die Endmarke. Wurde die Aufnahme dort angehalten, fehlen spätere Variablen.',
    cutShort: (bytes, promised) => `Die Datei bricht bei Byte ${bytes} ab: Ihr Kopf verspricht ${promised}.`,
    broken: (byte, line) =>
      `Das Programm ist bei Byte ${byte}${line ? `, nach Zeile ${line},` : ''} beschädigt oder abgeschnitten.`,
    rescued: 'Die Datei wurde nach einem Schaden gerettet und trägt noch die Markierungen.',
    marked: {
      lines: (lines) => `Als beschädigt markierte Zeilen: ${lines}.`,
      variables: (variables) => `Unsichere Variablen: ${variables}.`,
      addresses: (spans) => `Unsichere Adressen: ${spans}.`,
    },
  },
};
