import type { en } from './en.ts';

export const de: typeof en = {
  run: 'Start',
  goOn: 'Weiter',
  step: 'Schritt',
  stop: 'Stopp',
  breakpoint: 'Haltepunkt (F9)',
  close: 'Editor schließen',
  program: 'Programm',
  variables: 'Variablen',
  memory: 'Belegter Speicher',
  bytes: (bytes, room) => `${bytes} von ${room} Bytes`,
  renumber: 'Nummerieren',
  renumberAnyway: 'Trotzdem nummerieren',
  alreadyNumbered: 'Die Zeilen sind schon in Zehnerschritten nummeriert.',
};
