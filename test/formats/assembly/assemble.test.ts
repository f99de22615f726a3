import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { assemble, mistakeText, dumpOf, entryPointOf } from '../../../src/formats/assembly/assemble.ts';
import { disassemble } from '../../../src/formats/assembly/disassemble.ts';
import { looksLikeAssembly } from '../../../src/formats/assembly/recognise.ts';
import { BASIC_SAMPLES } from '../../../src/formats/basic-samples.ts';
import { inLanguage } from '../../../src/machine/phrase.ts';
import { allOpcodes } from '../../../src/machine/processor/opcodes.ts';

const rowsOf = (source) => source.replaceAll(' / ', '\n');
const hexOf = (source, include = undefined) =>
  Buffer.from(dumpOf(assemble(source, include)).bytes)
    .toString('hex')
    .toUpperCase();
const mistakesIn = (source, include = undefined) =>
  assemble(source, include).mistakes.map((one) => inLanguage(mistakeText(one), 'en'));

it.each([
  ['LDI XH,$76 / ldi xl,0x4e / Ldi A,&7f / LDI UL,10', '48764A4EB57F6A0A'],
  ['LDA ($7875) / lda 0x7600 / BII #($F00B),2 / STA #( y ) / ADI (U),-1', 'A57875A57600FDEDF00B02FD1E6FFF'],
  ['VEJ (F2) / vej 0xF2 / VEJ ($C0) / VMJ $92', 'F2F2C0CD92'],
  [
    'LDI S,$784F / INC XH / PSH A / EAI 1 / EAI A,1 / DRL / DRR #(X) / ldi a,#5',
    'AA784FFD40FDC8BD01BD01D7FDD3B505',
  ],
  ['top: NOP / BZR top / BCH out / LOP UL,top / lop top / out: RTN', '3899038E04880788099A'],
  ['bcs -0x0e / BCS +3 / BCH -0 / BCH $ / BCH $+2', '930E83039E009E028E00'],
  ['.ORG $40C5 / START LDI XH,>TEXT /  LDI XL,<TEXT / TEXT .TEXT "A;b" / .END / rubbish', '48404AC9413B62'],
  ['ALONE /  JMP ALONE', 'BA7C01'],
  [
    'ONE .EQU 1 / TWO: equ ONE+1 / .equ SIX, 3*TWO / TEN = LATE / LATE == 10 / .db ONE,TWO,SIX,TEN',
    '0102060A',
  ],
  [".BYTE 1+2*3,(1+2)*3,7/2,7%4,1<<4|1,$F0&$3C,~0&15,%101,0b11,0FFh,'A'+1,';'", '0709030311300F0503FF423B'],
  [
    '.module m / .area CODE (ABS) / .org 0x100 / f:: .dw f,-2 / .ascii "\\r\\"" / .asciz "π"',
    '0100FFFE0D225D00',
  ],
  ['f: / 1$: bch 1$ / g: nop / 00001$: bch 1$', '9E02389E02'],
  ['.FILL 2,7 / .DS 2 / NOP / .BLOCK 9', '0707000038'],
  ['.ORG 4 / RTN / .ORG 1 / NOP', '3800009A'],
  [
    '#define TWO 2 ; two / #define HB(n) (n)>>8 / #DEFINE PUT .BYTE /  PUT TWO,HB($1234+(TWO)),"TWO"',
    '021254574F',
  ],
  ['#define B / #ifdef B / NOP / #ifndef B / HLT / #endif / #else / OFF / #endif / RTN', '389A'],
  ['.BYTE 2+3*4,1|2<<1,2+(3*4) / .END', '14060E'],
  ['#define N 1+2 / .BYTE N*3', '09'],
  ['.area CODE / .db 2+3*4', '0E'],
  ['.BYTE 1 \\ .TEXT "A\\\\" \\here: LDA (X)\\ BCH here ; \\ NOP', '01415C059E03'],
  ['#define TWICE(n) .BYTE n / #defcont \\ .BYTE n /  TWICE(7)', '0707'],
  [
    'N .EQU 2 / #if N>1 / NOP / #if N=3 / HLT / #endif / #else / OFF / #endif / .IFDEF Q / HLT / .ENDIF',
    '38',
  ],
  ['N .SET 1 / .BYTE N / N .SET N+1 / .BYTE N', '0102'],
  ['.MODULE a / _go: BCH _go / .MODULE b / NOP / _go: BCH _go / .END', '9E02389E02'],
  ['*=$4100 / go .BYTE @17,17q,10d / .CHK go / .LSFIRST / .WORD go / .EJECT / .ECHO "x"', '0F0F0A280041'],
])('%s', (source, hex) => expect(hexOf(rowsOf(source))).toBe(hex));

it.each([
  ['NOP /   LDY A,1', 'Row 2, place 3: LDY is no instruction of the LH5801. Did you mean LDA?'],
  ['NOP / RTM', 'Row 2, place 1: RTM is no instruction of the LH5801. Did you mean RTN?'],
  ['.BITE 1', 'Row 1, place 1: The directive .BITE is not known. Did you mean .BYTE?'],
  ['LDI X,$7600', 'Row 1, place 1: LDI takes one of these: A,i · rL,i · rH,i · S,ab'],
  ['LOP 6', 'ASLH5801 takes 6 as a distance'],
  ['ADC VL', "VL is ASLH5801's name for a register"],
  ['start LD B,$76 / INC BC / RET', 'LD is one of the Z80-like mnemonics'],
  ['RTN 1', 'RTN takes no operand.'],
  ['LDI A,256', 'Row 1, place 7: This is 256, but must be -128 to 255.'],
  ['LDI A,FF', 'place 7: FF is not defined. Did you mean $FF?'],
  ['LDI A,7F', 'place 7: 7F is no number.'],
  ['loop: BCH Loop', 'place 11: Loop is not defined. Did you mean loop?'],
  ['b: NOP / b: NOP', 'Row 2, place 1: b is defined already, in row 1.'],
  ['x: NOP', 'x is a register'],
  ['BCH far / .DS 256 / far: RTN', 'The target is 256 bytes away'],
  ['LOP UL,on / NOP / on: RTN', 'LOP only branches back.'],
  ['VEJ $92', 'VEJ takes an even number'],
  ['LDA ($7875', 'place 11: ")" is missing here.'],
  ['LDI A,1 one', 'place 9: "one" does not belong here.'],
  ['.TEXT "5 €"', 'place 10: The PC-1500 has no "€"'],
  ['.TEXT "open', '" is missing here.'],
  ['.BYTE 1/0', 'divides by zero'],
  ['ME = ME+1', 'refers to itself'],
  ['#define ME ME / .BYTE ME', 'refers to itself'],
  [`.BYTE ${'('.repeat(9999)}`, 'nested more than 16 deep'],
  ['.ORG LATE / LATE = 1', 'LATE must be defined above this row.'],
  ['.ORG 1 / NOP / .ORG 1 / NOP', 'Row 4, place 1: $0001 is filled already, by row 2.'],
  ['.ORG 1 / .DS 4 / .ORG 4 / NOP', '$0004 is filled already, by row 2.'],
  ['.ORG $FFFF / LDI A,1', 'runs past $FFFF'],
  ['#ifdef B / NOP', '#endif is missing'],
  ['#include "rom.inc"', 'place 10: rom.inc cannot be included.'],
])('names the one mistake in %.40s', (source, text) => {
  expect(mistakesIn(rowsOf(source))).toEqual([expect.stringContaining(text)]);
});

it('starts at what .END names, or else at the first instruction', () => {
  expect(entryPointOf(assemble('.ORG 16\n.BYTE 1\nNOP\ngo: RTN\n.END go'))).toBe(18);
  expect(entryPointOf(assemble('.ORG 16\n.BYTE 1\nNOP'))).toBe(17);
  expect(() => entryPointOf(assemble('; nothing'))).toThrow('no bytes');
});

it('includes files, and names the row of a mistake in one', () => {
  const files = { 'a.inc': 'BEEP = $E669\n.END', 'bad.inc': '\nLDI A', 'self.inc': '#include self.inc' };
  const include = (name) => files[name];
  expect(hexOf('#include "a.inc"\nSJP BEEP', include)).toBe('BEE669');
  expect(mistakesIn('NOP\n.include "bad.inc"', include)[0]).toMatch(/^Row 2.*In bad.inc, row 2: LDI takes/);
  expect(mistakesIn('#include <self.inc>', include)[0]).toContain('refers to itself');
});

it('takes source as people save it', () => {
  const plain = 'go: LDI A,-1 ; one\n .TEXT "Hi"\n BCH go\n';
  for (const saved of [
    `\uFEFF${plain.replaceAll('\n', '\r\n')}\x1a`,
    plain.replaceAll('\n', '\r').replaceAll(' ', '\t'),
    plain.replaceAll(' ', '\u00a0').replace('"Hi"', '“Hi”').replace('-', '–'),
    `\`\`\`asm\n${plain}\`\`\``,
  ]) {
    expect(hexOf(saved)).toBe('B5FF48699E06');
    expect(looksLikeAssembly(saved)).toBe(true);
  }
});

it('takes no listing for assembly', () => {
  for (const listing of Object.values(BASIC_SAMPLES)) expect(looksLikeAssembly(listing)).toBe(false);
});

it('refuses what is past its limits', () => {
  expect(mistakesIn(' '.repeat(4_000_001))).toEqual([expect.stringContaining('4000000 characters')]);
  const doubling = Array.from({ length: 12 }, (_, n) => `#define M${n} ${`M${n + 1} `.repeat(9)}`).join('\n');
  expect(mistakesIn(`${doubling}\nM0\nM0`)).toEqual([expect.stringContaining('4000000 characters')]);
  expect(mistakesIn('?\n'.repeat(5000))).toHaveLength(100);
});

it('gives mistakes, and never throws, whatever the text', () => {
  const pieces = fc.constantFrom(
    ...'LDI|BCH|VEJ|LOP|.ORG|.FILL|.END|#define|#else|=|A|X|b|b:|1$|$|7|-|(|)|,|#|"|\n|\n| '.split('|'),
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 30 }), (parts) => {
      const source = parts.join(' ');
      for (const { row } of assemble(source).mistakes)
        expect(row).toBeLessThanOrEqual(source.split('\n').length);
    }),
    { numRuns: 1000 },
  );
});

describe('assembling what was disassembled', () => {
  const again = (dump) => dumpOf(assemble(disassemble(dump)));

  it('gives each opcode back, as an instruction', () => {
    for (const { bytes, length, mnemonic } of allOpcodes()) {
      for (const operand of [0, 2, 0xff]) {
        const dump = { address: 0x80, bytes: new Uint8Array(length).fill(operand), entry: undefined };
        dump.bytes.set(bytes);
        expect(disassemble(dump)).toContain(` ${mnemonic} `);
        expect(again(dump)).toEqual(dump);
      }
    }
  });

  it('gives any bytes back, at any address', () => {
    const anyBytes = fc.uint8Array({ minLength: 1, maxLength: 400, size: 'max' });
    fc.assert(
      fc.property(
        anyBytes,
        fc.nat(0xffff),
        fc.option(fc.nat(0xffff), { nil: undefined }),
        (bytes, at, entry) => {
          const dump = { address: Math.min(at, 0x10000 - bytes.length), bytes, entry };
          expect(again(dump)).toEqual(dump);
        },
      ),
      { numRuns: 300 },
    );
  });

  it('gives all of memory back', { timeout: 60_000 }, () => {
    const bytes = Uint8Array.from(fc.sample(fc.noBias(fc.nat(255)), 0x10000));
    expect(Buffer.from(again({ address: 0, bytes }).bytes).equals(bytes)).toBe(true);
  });

  it('has labels for its targets', () => {
    const source = disassemble({ address: 0x4000, entry: 0x4000, bytes: Uint8Array.of(0x38, 0x99, 3, 0xff) });
    expect(source.replace(/ *;.*/g, '').split(/\s*\n\s*/)).toEqual([
      ...['        .ORG $4000', 'L4000:  NOP', 'BZR L4000', '.BYTE $FF', '.END L4000', ''],
    ]);
  });
});
