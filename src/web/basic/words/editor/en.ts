const linesOf = (lines: readonly number[]): string =>
  `${lines.length === 1 ? 'line' : 'lines'} ${lines.join(', ')}`;

export const en = {
  notStored: (cause: string) =>
    `${cause} Your text is kept, but the machine takes it only once that is mended.`,
  moreElements: 'and more',
  blankElements: 'the rest is empty',
  renumbered: {
    hidden: (lines: readonly number[]) =>
      `In ${linesOf(lines)}, a line number is worked out as the program runs, or stands after a mistake.`,
    dangling: (lines: readonly number[]) => `In ${linesOf(lines)}, a jump leads to no line.`,
    held: 'Renumbering cannot follow that, so nothing has been changed.',
    done: 'The lines and their jumps are renumbered.',
    check: (lines: readonly number[]) => `Mend the line numbers in ${linesOf(lines)} by hand, or undo it.`,
  },
};
