export const en = {
  badShelfName: (most: number) => `A name on the shelf has 1 to ${most} characters.`,
  shelfNameTaken: (name: string) => `The shelf already has a file named ${name}.`,
  shelfFull: (entries: number, megabytes: number) =>
    `The shelf is full: it holds ${entries} entries or ${megabytes} MB. Remove one first.`,
  noSuchCharacter: (char: string) => `The machine has no character ${char}, so nothing was typed.`,
  tooMuchToType: (most: number) => `That is too much to type: the limit is ${most} characters.`,
};
