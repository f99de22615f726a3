/** Tells assembly source from other text, without loading the assembler. */
import { Refusal } from '../../machine/phrase.ts';
import { MNEMONICS } from '../../machine/processor/opcodes.ts';
import { unwrapText } from '../text.ts';
import { say } from '../source-words.ts';

/** Enough for the disassembly of all memory. */
export const MOST_CHARACTERS = 4_000_000;
export const SAMPLED_CHARACTERS = 20_000;
const MNEMONIC = MNEMONICS.join('|');
/** With these, a source in the Z80's style reaches the assembler, which names that dialect. */
const Z80_ROW = 'LD +[A-Z(]+\\)?,\\S*|JR|RET$';
const DIRECTIVE = '\\.(org|equ|byte|word|text|db|dw|ascii|area|module)|#(include|define)';
const ASSEMBLY_ROW = new RegExp(
  `^ *([\\w$]+(:+ *| +))?(${MNEMONIC}|${Z80_ROW}|${DIRECTIVE})( |$)|^ *\\w+:+ *$`,
  'i',
);

export const TOO_LONG = say.sourceTooLong(MOST_CHARACTERS);

export function checkLength({ length }: { length: number }): void {
  if (length > MOST_CHARACTERS) throw new Refusal(TOO_LONG);
}

export function hasAssemblyName(fileName: string): boolean {
  return /\.(asm|s|inc)$/i.test(fileName);
}

/** A text counts as assembly if two rows and a third of all rows can only be assembly, and no row is BASIC. */
export function looksLikeAssembly(text: string): boolean {
  const rows = unwrapText(text.slice(0, SAMPLED_CHARACTERS))
    .split('\n')
    .map((row) => row.replace(/;.*/, '').trim())
    .filter(Boolean);
  const count = rows.filter((row) => ASSEMBLY_ROW.test(row)).length;
  return count >= 2 && count >= rows.length / 3 && !rows.some((row) => /^\d+[ :]*[A-Z"]/i.test(row));
}
