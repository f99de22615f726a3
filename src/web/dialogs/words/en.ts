export const en = {
  help: {
    keypad: 'The keypad',
    aboutKeypad:
      'The blank keys under the display do what their labels say, and ▲▼ switches them to their next bank. ON is also BREAK: it stops what is running, or goes home. SHIFT, tapped first, gives what is printed above a key:',
    keyboard: 'Your keyboard',
    aboutKeyboard:
      'Just type. Letters are capitals unless SML is on. F1 to F6 are the labelled keys, but for F5, which reloads the page.',
    smallPrint: 'Pocket 1500 is free software, holds no ROM, and is not connected with Sharp.',
  },
  share: {
    files: 'Save as a file',
    link: 'Link',
    copy: 'Copy',
    copied: 'It is copied.',
    send: 'Send',
    qr: 'QR code of the link',
    tooLongForQr: 'This link is too long for a QR code.',
    embed: 'Embed it in a page',
    embedCode: 'Embed code',
  },
  shelf: {
    keepAs: 'Keep this program as',
    keep: 'Keep',
    empty: 'What you keep under a name stands here, for as long as you like.',
    load: 'Load',
    size: (kind: string, bytes: number) => `${kind}, ${bytes} bytes`,
    damaged: 'damaged',
    save: (name: string) => `Save ${name} as a file`,
    rename: (name: string) => `Rename ${name}`,
    newName: 'New name',
    setName: 'Rename',
    ofLink: 'Saved in this link, and not on your shelf',
    remove: (name: string) => `Remove ${name}`,
    removed: (names: string) => `Removed ${names}.`,
  },
};
