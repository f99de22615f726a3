/** The kinds of file that a tape holds. The shelf knows them by the same names. */
export const FILE_KINDS = ['basic', 'code', 'data', 'reserve'] as const;
export type FileKind = (typeof FILE_KINDS)[number];

export const TAPE_NAME_BYTES = 16;

/** What the shelf calls a file that has no name. Data without one is a single file; the others get a number. */
export const STAND_IN_NAMES: Readonly<Record<FileKind, string>> = {
  basic: 'PROGRAM',
  code: 'CODE',
  data: 'DATA',
  reserve: 'RESERVE',
};
