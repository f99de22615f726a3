export const en = {
  cannotDecode: (format: string) =>
    `This browser cannot decode this ${format} file, or it is damaged. Save the recording as WAV first.`,
  tooLong: (format: string, minutes: number, megabytes: number) =>
    `The recording is too long: the limit for ${format} is ${minutes} minutes and ${megabytes} MB. Split it, or save it as WAV.`,
  notSavedYet: (name: string) => `${name} is ready, but not saved yet.`,
  save: 'Save',
  byHand: {
    title: 'Copy by hand',
    how: 'This browser does not let the page copy. Select the text below, and copy it yourself.',
    close: 'Close',
  },
};
