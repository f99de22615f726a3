export const en = {
  about:
    'Makes this tablet an exhibit: cards that lead to things to do, a demonstration while idle, and a fresh start for each visitor. Your own work stays out of reach.',
  start: 'Start the kiosk',
  leave: 'Leave the kiosk',
  cancel: 'Cancel',
  notStored:
    "The browser's storage is full or blocked, so the kiosk's PIN, settings and exhibit are not being saved.",
  parts: 'Parts of the panel',
  sheets: {
    setUp: 'Set-up',
    settings: 'Settings',
    bestTimes: 'Best times',
    visits: 'Visits',
    exhibit: 'Exhibit',
    checklist: 'Checklist',
  },
  offer: (title: string) => `Offer ${title}`,
  idleTime: 'Idle time before a reset',
  aboutSettings: 'These hold for this tablet, until a new exhibit brings its own.',
  pin: {
    set: 'Set PIN',
    change: 'Change PIN',
    isSet: 'A PIN is set. In the kiosk, hold the logo for two seconds to enter it.',
    none: "Without a PIN, the operator's panel stays shut. Opening the address with ?kiosk=off always leads out.",
    choose: 'Tap a new PIN of 4 to 12 digits.',
    again: 'Tap the same PIN again.',
    differs: 'The two were not the same.',
    enter: 'Tap the PIN.',
    wrong: 'That is not the PIN.',
    tooSoon: 'Too many tries. Wait half a minute.',
    tapped: (digits: number) => `Digits tapped: ${digits}`,
    takeBack: 'Take back a digit',
  },
  exhibit: {
    builtIn: 'This tablet shows the built-in exhibit. You can add your title, logo, cards and programs.',
    shows: (title: string) => `This tablet shows “${title}”.`,
    hosted: {
      unknown: 'Looking for an exhibit.json beside the site…',
      good: 'There is an exhibit.json beside the site, and this tablet follows each change to it.',
      absent: 'There is no exhibit.json beside the site. With one, every tablet follows it.',
      unreachable: 'The site cannot be reached just now, so the exhibit stays as it is.',
      faulty: (fault: string) =>
        `The site's exhibit.json has a fault, so the exhibit stays as it is. ${fault}`,
    },
    idleDraft: 'What was last entered in the form is not on show. The form says why.',
    edit: 'Edit the exhibit',
    open: 'Open an exhibit file',
    useHosted: "Use the site's exhibit",
    remove: 'Remove the exhibit',
    draftIsBack: 'It is back in the form, under Kiosk and Edit the exhibit.',
    opened: 'The exhibit is saved on this tablet.',
    removed: 'The exhibit is removed from this tablet.',
  },
  formTitle: 'Your exhibit',
  visits: {
    none: 'No visits yet. They are counted on this tablet alone, with nothing about any person.',
    about: (days: number) =>
      `Visits and their minutes, counted on this tablet alone, with nothing about any person. The table has the latest ${days} days, and the file all.`,
    save: 'Save as CSV',
    day: 'Day',
    total: 'All days',
    all: 'Kiosk',
    cards: 'Cards and story',
  },
  bestTimes: {
    none: 'There are no best times.',
    clear: 'Clear the best times',
    remove: (entry: string) => `Remove ${entry}`,
  },
  checklist: {
    states: { open: 'Not tried yet', passed: 'Passed', failed: 'Failed' },
    no: 'no',
    checks: {
      installed: {
        name: 'Is installed',
        remedy:
          "Choose Add to Home Screen in Safari's share menu, or Install app in Chrome's menu. Then set the kiosk up in the installed app.",
      },
      offline: {
        name: 'Works offline',
        remedy:
          'Open the site over HTTPS, and not in a private window. Stay online for a minute, then check again.',
      },
      storage: {
        name: 'Keeps its storage',
        remedy:
          'The browser may delete the PIN, the exhibit and the visits. Install the app, allow the site to store data, and free some room on the tablet.',
      },
      awake: {
        name: 'Stays awake',
        remedy:
          "Switch off the battery saver. If that does not help, set the tablet's Auto-Lock or screen timeout to Never.",
      },
      sound: {
        name: 'Can be heard',
        remedy:
          "Turn up the tablet's volume and the kiosk's, switch off silent mode, and disconnect any headphones.",
      },
    },
    beep: 'Play a test beep',
    heard: 'I heard it',
    notHeard: 'I heard nothing',
    lock: 'Last, lock the tablet to this app, which no web page can do or check: Guided Access on an iPad, app pinning on Android.',
    again: 'Check again',
  },
};
