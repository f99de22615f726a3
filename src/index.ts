export { Pocket1500 } from './pocket1500.ts';
export type { Options } from './options.ts';
export type { Sound, Tone } from './machine/beeper.ts';
export type { ProgramName } from './programs.ts';
export type { KeyName } from './machine/keys.ts';
export { Refusal, type Language } from './machine/language.ts';
export {
  readFiles,
  readProgram,
  writeFiles,
  writeProgram,
  type ProgramFile,
  type ProgramForm,
} from './formats/program-file.ts';
export type { ReadProgram } from './formats/found-files.ts';
export type { FoundFile, TapeFile } from './formats/tape-file.ts';
export { paperToSvg } from './formats/paper-svg.ts';
