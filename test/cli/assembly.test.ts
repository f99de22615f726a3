import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { convert } from '../../src/cli/convert.ts';
import { readFiles } from '../../src/index.ts';

let folder, warnings;
const at = (name) => join(folder, name);

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'pocket1500-'));
  warnings = '';
  vi.spyOn(process.stderr, 'write').mockImplementation((text) => ((warnings += text), true));
});
afterEach(() => {
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

it('turns source into a tape, that into source, and that into the same bytes', async () => {
  writeFileSync(at('rom.inc'), 'BEEP .EQU $E669');
  writeFileSync(at('beep.asm'), '#include "rom.inc"\n .ORG $40C5\n .BYTE 1\ngo: SJP BEEP\n RTN\n .END go');
  await convert(at('beep.asm'), at('beep.wav'), {});
  const [file] = readFiles(readFileSync(at('beep.wav')));
  expect(file).toMatchObject({ kind: 'code', name: 'BEEP', address: 0x40c5, entry: 0x40c6 });
  await convert(at('beep.wav'), at('back.asm'), {});
  await convert(at('back.asm'), at('back.bin'), {});
  expect(readFileSync(at('back.bin')).toString('hex')).toBe('01bee6699a');
});

it('knows source by its content, and says where code without an origin goes', async () => {
  writeFileSync(at('code.txt'), 'ldi a,1\nrtn');
  await convert(at('code.txt'), at('code.img'), { ce158: true });
  expect(readFiles(readFileSync(at('code.img')))[0]).toMatchObject({ address: 0x7c01, size: 3 });
  expect(warnings).toContain('With no .ORG, the code is for &7C01');
});

it('names each mistake, and writes nothing', async () => {
  writeFileSync(at('bad.asm'), ' LDI A,300\n JMP nowhere');
  await expect(convert(at('bad.asm'), at('bad.wav'), {})).rejects.toThrow(
    /bad.asm: Row 1, place 8: .*\nRow 2, place 6: nowhere is not defined/,
  );
  expect(existsSync(at('bad.wav'))).toBe(false);
});

it('reads a long source to its end, and refuses one past the limit', async () => {
  const remark = `;${'-'.repeat(999_000)}\n`;
  writeFileSync(at('long.asm'), ` NOP\n${remark.repeat(4)} RTN`);
  await convert(at('long.asm'), at('long.bin'), {});
  expect(readFileSync(at('long.bin')).toString('hex')).toBe('389a');
  writeFileSync(at('longer.asm'), ` NOP\n${remark.repeat(6)} RTN`);
  await expect(convert(at('longer.asm'), at('longer.bin'), {})).rejects.toThrow('4000000 characters');
});

it("includes nothing from outside the source's folder", async () => {
  mkdirSync(at('inner'));
  writeFileSync(at('outer.inc'), ' NOP');
  writeFileSync(at('inner/a.asm'), '#include "../outer.inc"');
  await expect(convert(at('inner/a.asm'), at('a.img'), {})).rejects.toThrow('cannot be included');
});

it.each([
  [' .BYTE 1+2*3', /[Rr]ow 2.*TASM goes from left to right/],
  [' .BYTE 2*3+1,1+(2*3),(1+2)*3,8-2-1', /^$/],
  ['.MSFIRST\n .BYTE 1+2*3', /^$/],
  [' .area CODE\n .db 1+2*3', /^$/],
  [' RTN\n .ORG $4110\n RTN', /zeros for the 15 bytes/],
  [' RTN\n .DS 15\n RTN\n .ORG $5000\n .DS 1', /^$/],
])('warns where %j may not give the bytes that were meant', async (source, warning) => {
  writeFileSync(at('doubt.asm'), ` .ORG $4100\n${source}`);
  await convert(at('doubt.asm'), at('doubt.wav'), {});
  expect(warnings).toMatch(warning);
});
