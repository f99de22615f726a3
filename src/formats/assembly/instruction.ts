/** Finds an instruction's form in the processor's table, and gives its bytes. */
import { allOpcodes, operandBytes, type Opcode, type Operand } from '../../machine/processor/opcodes.ts';
import { fail, type Cursor, type RowRange, type SourceWord } from './cursor.ts';
import { bytesOf, readExpression, valueBetween, type AssemblyExpression, type Scope } from './expression.ts';
import { say } from './words.ts';

/** A part of the output whose length is known in the first pass, and whose bytes are known in the second. */
export interface Fragment {
  readonly length: number;
  bytesIn(scope: Scope): readonly number[];
}

/** An operand as it was written: the table's operands that it may stand for, and its value if it has one. */
interface Written {
  readonly fits: readonly string[];
  readonly value?: AssemblyExpression;
  /** Whether it starts with a sign, which makes a branch's operand a distance. */
  readonly sign?: string;
}

const FORMS = new Map<string, Opcode[]>();
for (const opcode of allOpcodes())
  FORMS.set(opcode.mnemonic, [...(FORMS.get(opcode.mnemonic) ?? []), opcode]);

export const isMnemonic = (word: string): boolean => FORMS.has(word.toUpperCase());
export const isRegister = (word: string): boolean => /^([XYU][LH]?|[ASP])$/i.test(word);

/** Some assemblers leave out a first operand that can be no other, or add one. */
const IMPLIED: Readonly<Record<string, string>> = { LOP: 'UL', DRL: '(X)', DRR: '(X)' };
const REGISTER = /(?:[XYU][LH]?|[ASP]|#? *\( *[XYU] *\))(?= *(?:[,;\\]|$))/iy;
const BARE_VECTOR = /\( *[C-F][\dA-F] *\)/iy;
const VALUES = ['i', 'ab', '+i', '-i', '(n)'];
const FARTHEST = 0xff;

function readOperand(cursor: Cursor, mnemonic: string): Written {
  const register = cursor.take(REGISTER);
  if (register) return { fits: [register.text.replaceAll(' ', '').toUpperCase()] };
  const vector = mnemonic === 'VEJ' && cursor.take(BARE_VECTOR);
  if (vector)
    return { fits: ['(n)'], value: { ...vector, valueIn: () => parseInt(vector.text.slice(1), 16) } };
  const isMarked = cursor.skip('#');
  const first = cursor.peek(/[-+(]/y);
  const value = readExpression(cursor);
  if (isMarked) return { fits: ['i', 'ab', ...(first === '(' ? ['#(ab)'] : [])], value };
  return { fits: [...VALUES, '(ab)'], value, sign: first === '(' ? undefined : first };
}

/** The forms in short, with `r` for X, Y and U. */
export function formsOf(mnemonic: string): string {
  const forms = (FORMS.get(mnemonic) ?? []).map(({ operands }) => operands.join().replace(/[-+]i/, 'label'));
  const isForAll = (form: string): boolean => forms.includes(form.replace(/[XYU]/, 'Y'));
  return [...new Set(forms.map((form) => (isForAll(form) ? form.replace(/[XYU]/, 'r') : form)))].join(' · ');
}

function branchBytes(forms: readonly Opcode[], { value, sign }: Required<Written>, scope: Scope): number[] {
  const offset = sign ? value.valueIn(scope) : valueBetween(value, scope, 0, 0xffff) - scope.address - 2;
  const direction = offset > 0 ? '+i' : offset < 0 || sign === '-' ? '-i' : undefined;
  const form = forms.find(({ operands }) => !direction || operands.includes(direction));
  if (!form) fail(value, say.onlyBack());
  if (Math.abs(offset) > FARTHEST) {
    const target = value.valueIn(scope);
    fail(value, !sign && target <= FARTHEST ? say.bareDistance(target) : say.tooFar(Math.abs(offset)));
  }
  return [...form.bytes, Math.abs(offset)];
}

function vectorBytes(forms: readonly Opcode[], value: AssemblyExpression, scope: Scope): readonly number[] {
  const vector = value.valueIn(scope);
  return (forms.find(({ bytes }) => bytes[0] === vector) ?? fail(value, say.badVector())).bytes;
}

function refuseOperands(mnemonic: string, place: RowRange): never {
  const forms = formsOf(mnemonic);
  return fail(place, forms ? say.badOperands(mnemonic, forms) : say.noOperands(mnemonic));
}

export function readInstruction(word: SourceWord, cursor: Cursor): Fragment {
  const mnemonic = word.text.toUpperCase();
  const all = FORMS.get(mnemonic) ?? [];
  const written = cursor.isAtEnd ? [] : cursor.list(() => readOperand(cursor, mnemonic));
  const implied = IMPLIED[mnemonic];
  if (implied && written.length + 1 === all[0]?.operands.length) written.unshift({ fits: [implied] });
  if (mnemonic === 'EAI' && written.length === 2 && written[0]?.fits[0] === 'A') written.shift();

  const fits = (operand: Operand, index: number): boolean => !!written[index]?.fits.includes(operand);
  const forms = all.filter(({ operands }) => operands.length === written.length && operands.every(fits));
  const { bytes, operands, length } = forms[0] ?? refuseOperands(mnemonic, cursor.since(word.from));
  const last = written.at(-1) as Required<Written>;
  return {
    length,
    bytesIn(scope) {
      if (operands[0] === '(n)') return vectorBytes(forms, last.value, scope);
      if (/[-+]/.test(operands.join())) return branchBytes(forms, last, scope);
      const values = operands.flatMap((operand, index) => {
        const value = written[index]?.value;
        return value ? bytesOf(value, scope, operandBytes(operand)) : [];
      });
      return [...bytes, ...values];
    },
  };
}
