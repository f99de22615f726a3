/** Which assembler a source is written for. They differ in how they work out a sum. */
import { Flaw, type SourceWord } from './cursor.ts';
import { say } from './words.ts';

/** In an `unmarked` source, signs bind as for sdas, with a warning where TASM would differ. */
export type AssemblyDialect = 'TASM' | 'sdas' | 'unmarked';

const ONLY_IN_TASM = /^ *#\w|\.(msfirst|lsfirst|end)\b|\\/im;
const ONLY_IN_SDAS = /\.(area|globl|optsdcc|ascii|asciz|blkb)\b|^ *\.equ +\w+ *,|\b0x[\da-f]|\d\$:|::/im;
const QUOTE_OR_COMMENT = /"(?:\\.|[^"\\\n])*"|'\\?.'|;.*/g;
const Z80_MNEMONIC =
  /^(LD|LDW|JR|JP|RET|RETI|CALL|PUSH|CP|DJNZ|DJC|XOR|SUB|BITP|SBR|SCF|RCF|DI|EI|HALT|RL|RR|SL|SR)$/i;

export function dialectOf(plainSource: string): AssemblyDialect {
  const code = plainSource.replace(QUOTE_OR_COMMENT, '');
  if (ONLY_IN_TASM.test(code)) return 'TASM';
  return ONLY_IN_SDAS.test(code) ? 'sdas' : 'unmarked';
}

export const isZ80Mnemonic = (word: string): boolean => Z80_MNEMONIC.test(word);

/** Reading stops there, since every later row would be a mistake too. */
export class ForeignDialect extends Flaw {}

export function refuseZ80(word: SourceWord): never {
  throw new ForeignDialect(word, say.z80(word.text));
}
