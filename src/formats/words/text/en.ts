const JOIN = 'If it belongs to the line above, join the two';

export const en = {
  listing: {
    noProgram: 'This is no BASIC listing: no row starts with a line number and a statement.',
    tooLong: (characters: number, rows: number) =>
      `The listing is too long: the limit is ${characters} characters and ${rows} rows.`,
    unnumbered: (row: number) =>
      `Row ${row} of the listing has no line number. ${JOIN}; if it is a comment, start it with '.`,
    wrapped: (row: number) =>
      `Row ${row} of the listing starts with a number, but is no program line. ${JOIN}; if it is a comment, start it with '.`,
    leftOut: (first: number, last: number) =>
      first === last
        ? `Row ${first} is no program line, and was left out.`
        : `The text from row ${first} to row ${last} holds no program line, and was left out.`,

    aboutLine: (number: number, row: number, what: string) => `Line ${number} (row ${row}) ${what}.`,
    badNumber: (most: number) => `has a number outside 1 to ${most}`,
    oldEncoding: 'holds a letter in an old encoding. Save the file as UTF-8',
    stranger: (char: string) => `holds the character ${char}, which the machine lacks`,
    lineTooLong: (bytes: number, most: number) =>
      `is too long: it needs ${bytes} bytes, and a line holds ${most}`,
    twice: (row: number) => `appears twice, with different text in row ${row}`,
    empty: `is only a number, and was left out. ${JOIN}`,
    noStatement: () => 'starts with no statement, but was taken as a line',
    outOfOrder: (rowAbove: number) => `is out of order after row ${rowAbove}, and was sorted in`,
    afterUnfinished: (rowAbove: number) =>
      `was taken as a line of its own. If it is the rest of row ${rowAbove}, join the two`,
    escape: (spelling: string) => `holds ${spelling}, which was read as one character`,
    rootByte: 'holds the byte FB, which was read as √. If it is a letter, save the file as UTF-8',
  },
  sourceTooLong: (most: number) =>
    `Assembly source may have ${most} characters, with all that it includes and defines.`,
};
