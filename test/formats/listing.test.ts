import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readListing } from '../../src/formats/listing-file.ts';
import { looksLikeListing, parseListing, writeListing } from '../../src/formats/listing.ts';
import { Refusal, inLanguage } from '../../src/machine/phrase.ts';
import { joinImage } from '../../src/programs/basic/text/image.ts';
import { KEYWORDS } from '../../src/programs/basic/text/keywords.ts';

const relisted = (text) => writeListing(parseListing(text)).trimEnd();
const CLEAN = '10 PRINT "Hi there":A=√2\n20 GOTO 10';

test('a line is stored in the real layout', () => {
  expect(Buffer.from(parseListing('10 PRINT 1:GOTO 10')).toString('hex')).toBe('000a09f097313af19231300dff');
});

test.each(['1O PRINT 5\n20 END', '1O A=5\n20 END', '5 CLS\n1O A=5', '5 CLS\n\nIO PRINT A'])(
  'a letter in a line number is refused wherever it stands: %j',
  (text) => expect(() => parseListing(text)).toThrow(/slip for the line number 10\?/),
);

describe('a listing as people save it gives the clean result', () => {
  test.each([
    ['CRLF', CLEAN.replaceAll('\n', '\r\n') + '\r\n\x1a'],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['colons and right-aligned numbers', '  10:PRINT "Hi there":A=[5B]2\n  20:GOTO 10'],
    ['lower case and abbreviations', '10p."Hi there":a=\\sqr2\n20 go to 10'],
    ['word processor', '10\tPRINT\u00a0“Hi there” : A = √2  \n\n20 GOTO 10\n'],
    ['a title', `3D Maze\n1982 edition\n1. Type "RUN"\n# Notes\nCLOAD "X"\nRUN\n\n${CLEAN}\nRUN\n\nHave fun`],
    ['comments', `' café\n10 PRINT "Hi there":A=√2:' why\n// more\n20 GOTO 10 // again`],
    ['notes with numbers', `${CLEAN}\n\nKeys:\nA = score\n1. Press A\n20 points win`],
    ['an Italian title', `Il testo del programma\n${CLEAN}`],
    ['a year below', `${CLEAN}\n\n1982 Some Club`],
    ['a Markdown fence', `Try this:\n\`\`\`basic\n${CLEAN}\n\`\`\`\nHave fun`],
    ['Ctrl-Z between lines', CLEAN.replace('\n', '\n\x1a\n')],
    ['Ctrl-Z in place of a line end', CLEAN.replace('\n', '\x1a')],
    ['zeros as padding', `${CLEAN}\0\0\0`],
    ['a very long note', `${CLEAN}\n\n${' '.repeat(400_000)}note`],
    ['lines out of order', CLEAN.split('\n').reverse().join('\n')],
  ])('%s', (_, text) => expect(relisted(text)).toBe(CLEAN));

  test('8-bit text, with FB for the root', () => {
    const bytes = Buffer.from(`' caf\xe9\n10 A=\xfb2:REM caf\xe9`, 'latin1');
    expect(writeListing(readListing(bytes).image)).toBe('10 A=√2:REM caf?\n');
  });

  test('but not 8-bit text in a string, whose letter is unknown', () => {
    expect(() => readListing(Buffer.from('10 PRINT "caf\xe9"', 'latin1'))).toThrow(/Line 10.*as UTF-8/);
  });

  test('UTF-16', () => {
    expect(readListing(Buffer.from(`\ufeff${CLEAN}`, 'utf16le')).image).toEqual(parseListing(CLEAN));
    const highFirst = Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16();
    expect(readListing(Buffer.concat([highFirst, Buffer.of(0)])).image).toEqual(parseListing(CLEAN));
    expect(readListing(Buffer.from(`\ufeff${CLEAN}`)).image).toEqual(parseListing(CLEAN));
  });
});

test.each([
  ['10 IF DEGOSUB 20', '10 IF DE GOSUB 20'],
  ['10 IF A=T AND B=F OR C', '10 IF A=T AND B=F OR C'],
  ['10 FOR I=S TO P', '10 FOR I=S TO P'],
  ['10 FORI=ATON STEP2', '10 FOR I=A TO N STEP 2'],
  ['10 A=TAND+DEGX', '10 A=TAN D+DEG X'],
  ['10 PRINT "Größe, ÜBER, déjà, Noël":REM ça', '10 PRINT "Groesse, UEBER, deja, Noel":REM ca'],
  ['10 A$=" ', '10 A$="[20]'],
  ['10 "%[0A]"A=\\pi', '10 "%[0A]"A=π'],
  ["10 'note", '10 REM note'],
  ['10 END\n20 PRNT X', '10 END\n20 PRNTX'],
  ['10 END\n\n20 PRNT "X"', '10 END\n20 PRNT"X"'],
  ['10 A=6×7÷2²:IF A≥１ END', '10 A=6*7/2^2:IF A>=1 END'],
  ['10 PRNT "X"\n20 END', '10 PRNT"X"\n20 END'],
])('%s reads as %s', (text, listed) => expect(relisted(text)).toBe(listed));

test.each([
  ['10 END\n70000 END', /Line 70000 \(row 2\).*outside/],
  ['10 PRINT "5 €"', /Line 10.*"€"/],
  [`10 PRINT "${'X'.repeat(260)}"`, /Line 10.*too long/],
  ['10 A=1\n10 A=2', /Line 10 \(row 2\).*twice/],
  ['10 PRINT "A LONG\nLINE"\n20 END', /Row 2.*no line number/],
  ['10 PRINT A\n;B', /Row 2.*no line number/],
  ['10 B=12\n34\n30 PRINT B', /Row 2.*join/],
  ['10 DATA 1,2,3,4,\n5,6,7,8', /Row 2.*join/],
  ['10 DATA 1,\n15,6\n20 END', /Row 2.*join/],
  ['10 A=1\n\n:A=A+1\n\n20 PRINT A', /Row 3.*no line number/],
  ['A=5\n20 PRINT A', /Row 1.*no line number/],
  ['2 Eggs\n1 Loaf', /no BASIC listing/],
  ['1 END\n'.repeat(50_001), /too long/],
  ['Dear reader', /no BASIC listing/],
  ['', /no BASIC listing/],
  ['\n'.repeat(500_001), /too long/],
])('refusal %#', (text, cause) => expect(() => readListing(Buffer.from(text))).toThrow(cause));

test.each([
  ['15 PUZZLE\n\n100 PRINT 1', '100 PRINT 1', [/^Row 1 .*left out/]],
  ['10 END\n\n1985 BY A. AUTHOR', '10 END', [/^Row 3 .*left out/]],
  ['TEST PROGRAM\nby me\n\n10 END\nRUN', '10 END', [/row 1 to row 2.*left out/, /^Row 5/]],
  ['10 END\n\nPart two\n20 END', '10 END\n20 END', [/^Row 3/]],
  ['10 END\n15\n20 END', '10 END\n20 END', [/row 2.*only a number/]],
  ['20 END\n10 END', '10 END\n20 END', [/row 2.*out of order after row 1/]],
  ['10 IF A=1\n15 GOTO 10', '10 IF A=1\n15 GOTO 10', [/row 2.*rest of row 1/]],
  ['10 END\n20 PRINT "PRESS [F1]"', '10 END\n20 PRINT "PRESS [F1]"', [/row 2.*\[F1\].*one character/]],
  ['10 PRINT "co\xfbt"', '10 PRINT "co√t"', [/row 1.*FB.*UTF-8/]],
  ["' why\n10 A=[5B]2 // so\n\n// then\n20 END", '10 A=√2\n20 END', []],
])('%j is read with its notices', (text, listed, causes) => {
  const { image, notices } = readListing(Buffer.from(text, 'latin1'));
  expect(writeListing(image).trimEnd()).toBe(listed);
  expect(notices.map(({ text }) => inLanguage(text, 'en'))).toEqual(
    causes.map((cause) => expect.stringMatching(cause)),
  );
});

test('FB is a root only in 8-bit text', () => {
  const { image, notices } = readListing(Buffer.from('\ufeff10 PRINT "coût"', 'utf16le'));
  expect([writeListing(image), notices]).toEqual(['10 PRINT "cout"\n', []]);
});

test('one numbered statement makes a listing, and no sum does', () => {
  const listings = ['10 PRINT "A":GOTO 10', '10a=1', 'Title\r\n 10:"A" CLS'];
  const others = ['1 AND 3', '2E5', '6*7', '2 SIN 3', 'PRINT 1', '20/20\n0,0,R\nMOVE 3', '2 eggs', ''];
  expect([...listings, ...others].filter(looksLikeListing)).toEqual(listings);
});

test('any image, merged or odd, reads back from its listing', () => {
  const piece = fc.oneof(
    fc.constantFrom(...KEYWORDS).map(({ token }) => [token >> 8, token & 0xff]),
    fc.constantFrom(...Buffer.from(`ATOSPE1."'/: [5B]`)).map((byte) => [byte]),
    fc.nat(255).map((byte) => [byte]),
  );
  const body = fc.array(piece, { minLength: 1 }).map((pieces) => Uint8Array.from(pieces.flat()));
  const line = fc.record({ number: fc.integer({ min: 1, max: 65279 }), body });
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      const image = joinImage(lines);
      expect(parseListing(writeListing(image))).toEqual(image);
    }),
    { numRuns: 500 },
  );
});

test('random bytes are read or refused', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 60 }), (bytes) => {
      try {
        expect(readListing(Buffer.concat([Buffer.from('10 '), bytes])).image.at(-1)).toBe(0xff);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    }),
  );
});
