import { wordingIn, type Worksheet } from '../../programs/turtle/course/exercise.ts';
import { language } from '../language.ts';
import { words } from './words.ts';

/** A teacher may leave the title empty. */
export function sheetTitle({ title }: Worksheet): string {
  return wordingIn(title, language.value) || words().worksheet;
}
