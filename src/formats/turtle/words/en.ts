export const en = {
  name: 'Name',
  task: 'Task',
  solved: 'Solved',
  stars: 'Stars',
  untitled: 'Worksheet',
  version: (title: string, number: number) => `${title}, version ${number}`,
  /** What spreadsheets expect where this language is spoken. */
  csvSeparator: ',',
  summary: (solved: number, tasks: number, stars: number) =>
    `${solved} of ${tasks} solved, ${stars} ${stars === 1 ? 'star' : 'stars'}`,
  commands: (count: number) => `${count} ${count === 1 ? 'command' : 'commands'}`,
  noFiles: 'This folder has no files.',
  noHandIn: 'This is no hand-in.',
  onlyWorksheet: 'This is a worksheet, with no name and no programs. Open it on the page.',
  tooMany: (limit: number) => `At most ${limit} hand-ins can be checked at once.`,
};
