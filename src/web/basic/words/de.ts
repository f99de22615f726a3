import type { en } from './en.ts';

export const de: typeof en = {
  loaded: (name = 'Das Listing') => `${name} ist geladen.`,
  moreNotices: (count) => `Es gibt ${count} weitere solche Hinweise. pocket1500 convert nennt sie.`,
  reading: (name) => `${name} wird gelesen`,
  mendFirst: (cause) => `Erst muss der Text im Editor berichtigt werden. ${cause}`,
  olderProgram:
    'Der Text im Editor hat einen Fehler. Bis er berichtigt ist, nehmen RUN und CSAVE das Programm von vorher.',
  bytesAt: (address, bytes) => `Bytes bei &${address}: ${bytes}`,
  sampleOverwrote: (address) =>
    `Das Beispiel hat überschrieben, was bei &${address} stand. Es steht auch im Verlauf.`,
  version: (name, lines) =>
    `${name ?? 'BASIC'}, ${lines === 0 ? 'kein Programm' : lines === 1 ? 'eine Zeile' : `${lines} Zeilen`}`,
  kinds: { basic: 'BASIC', code: 'Maschinencode', data: 'Daten für INPUT#', reserve: 'RESERVE-Tasten' },
  loadedAt: (name, address) => `${name} ist nach &${address} geladen.`,
  callStarts: (address) => `CALL &${address} startet es.`,
  overProgram: 'Es hat einen Teil des BASIC-Programms überschrieben; Rückgängig bringt ihn zurück.',
  partlyDamaged: 'Teile davon sind beschädigt; sein Text nennt sie.',
  show: 'Zeigen',
  allShelved: 'Was sie für BASIC enthalten, steht im Regal.',
  stillMarked: (line) =>
    `Es wurde aus einer beschädigten Datei gerettet. Prüfe die markierten Zeilen, ab ${line}.`,
  records: (count) => (count === 1 ? 'ein Datensatz' : `${count} Datensätze`),
  shelved: (source, names) => `Aus ${source} im Regal: ${names.join(', ')}.`,
  lacksTail: 'Einem Listing fehlen die Bytes nach dem Ende dieses Programms. WAV und CE-158 enthalten sie.',
  damaged: (name, faults) => `${name} ist beschädigt. ${faults}`,
  aboutLink: 'Der Link selbst enthält das Programm, so wie es jetzt ist. Nichts wird hochgeladen.',
  nothingToShare: 'Es gibt noch kein Programm zum Teilen.',
  forms: {
    bas: 'Listing (.bas)',
    img: 'Abbild (.img)',
    wav: 'Kassette (.wav)',
    ce158: 'CE-158 (.img)',
    asm: 'Assembler (.asm)',
    txt: 'Text (.txt)',
  },
  arrowsAsDigits: 'Pfeiltasten als 8, 4, 6 und 2',
  sides: { basic: 'BASIC', assembly: 'Assembler' },
  sourceReplaced: 'Der bisherige Quelltext liegt im Verlauf.',
  writeAssembly: 'Assembler und Monitor',
  isAssembly: 'Das ist Assembler. Start verschiebt den Text in einen eigenen Reiter und führt ihn aus.',
  settings: {
    arrowsAsDigits: 'Pfeiltasten gelten in Spielen als 8, 4, 6 und 2',
    memory: 'Speicher',
    variablesErased:
      'Die Felder und zweistelligen Namen passten nicht und sind gelöscht. Rückgängig holt sie zurück.',
    sizes: {
      roomy: '28 KB: mehr als jeder echte',
      2: '2 KB: PC-1500',
      6: '6 KB: PC-1500A',
      10: '10 KB: PC-1500 mit CE-155',
      14: '14 KB: PC-1500A mit CE-155',
      18: '18 KB: PC-1500 mit CE-161',
      22: '22 KB: PC-1500A mit CE-161',
    },
    rules: 'Regeln für IF und NEXT',
    roms: { late: 'Neuerer PC-1500, PC-1500A', early: 'Älterer PC-1500' },
  },
};
