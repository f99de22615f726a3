import type { Cause } from '../../../machine/folder.ts';

export const en = {
  settings: {
    highContrast: 'High-contrast LCD',
    backup: 'Backup',
    aboutBackup: 'Everything is saved in this browser as you go. A backup file holds all of it.',
    save: 'Save a backup',
    restore: 'Restore a backup',
    leftOut: (count: number) =>
      `The backup had no room for the ${count} oldest versions in History. It has all else.`,
  },
  backup: {
    partial: "The browser's storage could not be read, so the backup has only what this tab holds.",
    restored: 'The backup is restored.',
    unsaved:
      "The backup is open, but the browser's storage is full or blocked, so it may be gone when you leave.",
    nothingNew: 'All of it was here already.',
    replaced: (names: string) => `Replaced, with the versions before in History: ${names}.`,
    added: (names: string) => `Added: ${names}.`,
    changed: (names: string) => `Changed: ${names}.`,
    otherPin: 'It has another kiosk PIN than this device. That PIN is not in use here.',
    usePin: "Use the backup's PIN",
    pinChanged: "The kiosk has the backup's PIN now.",
    ofLinks: 'Work in links',
  },
  kinds: {
    preferences: 'Settings',
    kiosk: 'Kiosk settings',
    visits: 'Kiosk visits',
    kioskScores: "The kiosk's best times",
    exhibit: 'Exhibit',
  },
  history: {
    about: (versions: number) =>
      `Whatever is replaced or erased is kept here first: the last ${versions} versions of each kind. Put what you want for good on the shelf.`,
    empty: 'Nothing has been replaced yet.',
    bringBack: 'Bring back',
    more: 'Show older versions',
    unreadable: 'A version that this release cannot read',
    moreLines: (count: number) => `and ${count} more`,
    lacks: 'Without',
    fromLink: 'from a link',
    causes: {
      load: 'before a load',
      save: 'before it was saved over',
      erase: 'before it was erased',
      edit: 'before an edit',
      run: 'before a run',
      undo: 'before Undo or Redo',
      program: 'before a program replaced it',
      loop: 'as a running program left it',
      backup: 'before a backup was restored',
      tab: 'before another tab took over',
      late: 'too late to be saved in place',
      damaged: 'damaged',
      upgrade: 'as an earlier release saved it',
      link: 'before a link was opened',
      shared: 'from a link',
    } satisfies Record<Cause, string>,
  },
};
