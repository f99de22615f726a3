import { catalogue, type WordsOf } from '../../machine/catalogue.ts';

export type LabyrinthWords = WordsOf<'labyrinth'>;
export const wordsIn = catalogue('labyrinth');

/** Such as `12.3`. */
export function timeIn({ decimalSign }: LabyrinthWords, tenths: number): string {
  return (tenths / 10).toFixed(1).replace('.', decimalSign);
}
