/** Publishing a folder, and checking a listing, through the command. */
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readProgram, writeProgram } from 'pocket1500';
import { timed } from './figures.ts';

const listingOf = (lines, salt) =>
  Array.from(
    { length: lines },
    (_, n) => `${n + 1} A=${salt * n}:IF A>${n} PRINT "LINE";A:GOTO ${1 + ((n * salt) % lines)}\n`,
  ).join('');

/** Listings of about 4 KB, each with its text. Every twentieth is a tape. */
function fillFolder(folder, count) {
  mkdirSync(folder);
  for (let number = 0; number < count; number++) {
    const listing = listingOf(100, number);
    const isTape = number % 20 === 0;
    const content = isTape ? writeProgram('wav', readProgram(Buffer.from(listing))) : listing;
    writeFileSync(join(folder, `${number}.${isTape ? 'wav' : 'bas'}`), content);
    writeFileSync(join(folder, `${number}.about`), `Title: Program ${number}\n\nIt counts.`);
  }
}

export function benchPublishing() {
  const folder = mkdtempSync(join(tmpdir(), 'pocket1500-'));
  const at = (name) => join(folder, String(name));
  try {
    const publishing = [100, 1000].map((count) => {
      fillFolder(at(count), count);
      const command = ['dist/node/cli.js', 'site', at(`site${count}`), '--programs', at(count)];
      return timed(`Publish ${count} programs`, count === 1000 ? '10 s' : '', () =>
        execFileSync('node', command),
      );
    });
    const checking = [700, 7000].map((lines) => {
      writeFileSync(at('slips.bas'), listingOf(lines, 7).replaceAll('GOTO 10', 'GOTO 1O'));
      return timed(`Check a listing of ${lines} lines`, '', () =>
        spawnSync('node', ['dist/node/cli.js', 'check', at('slips.bas')]),
      );
    });
    return [...publishing, ...checking];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
