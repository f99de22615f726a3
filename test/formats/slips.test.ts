import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BASIC_SAMPLES } from '../../src/formats/basic-samples.ts';
import { readWholeListing } from '../../src/formats/whole-listing.ts';
import { parseListing, writeListing } from '../../src/formats/listing.ts';
import { filesOf } from '../../src/formats/shelf-files.ts';
import { slipsIn } from '../../src/formats/slips.ts';
import { readFiles, writeFiles } from '../../src/index.ts';
import { inLanguage } from '../../src/machine/phrase.ts';
import { enter, loaded } from '../programs/basic/at-the-keypad.ts';

const slipsOf = (text) =>
  slipsIn(text.replaceAll(' / ', '\n')).map(
    ({ lineNumber, text }) => `${lineNumber} ${inLanguage(text, 'en')}`,
  );
const hexOf = (text) => Buffer.from(parseListing(text)).toString('hex');

describe('slips', () => {
  it.each([
    ['10 GOTO 25 / 20 END', /^10 There is no line 25/],
    ['10 ON 1 GOSUB 10,"X"', /^10 No line has the label "X"/],
    ['10 FOR I=1 TO 2 / 20 NEXT J', /^20 NEXT J has no FOR J/],
    ['10 GOTO 1O0 / 100 END', /^10 .*Is O a slip for 0, as in 100/],
    ['10 GOTO IOO / 100 END', /^10 .*Is IOO a slip for 100/],
    ['10 PR1NT 5', /^10 ERROR 1.*Is 1 a slip for I, as in PRINT/],
    ['5 CLS / 2O PRINT 5', /^20 Its number is typed as 2O/],
    ['1O A=5 / 20 PRINT A', /^10 Its number is typed as 1O/],
    ['10 A=I0:PRINT A', /^10 I0 is read, but never set. Is I a slip for 1/],
    ['10 V0=1 / 20 VO=2 / 30 PRINT V0', /^20 VO is set, but only V0 is read/],
    ['10 PRINT A$ / 20 PRINT A$', /^10 A\$ is read, but never set.$/],
    ['10 GPRINT "7F7FO0"', /^10 A string after GPRINT.*Is O a slip for 0/],
    ['10 F0R J=1TO 5:PRINT J:NEXT J', /^10 ERROR.*Is 0 a slip for O, as in FOR/],
    ['10 PRINT MlD$("AB",1,1)', /^10 ERROR.*Is l a slip for I, as in MID/],
    ['10 FOR I=1TO 3:NEXT I / 20 PAUSE I / 30 NEXT I', /^30 NEXT I has no FOR: .* ends in line 10/],
    ['10 B(1)=2', /^10 The array B\(\) has no DIM/],
  ])('are found in %s', (text, slip) => expect(slipsOf(text)[0]).toMatch(slip));

  it.each([
    '10 INPUT A,B$:READ C:AREAD D:CALL 0,E:PRINT A;B$;C;D;E / 20 DATA 1',
    '10 FOR I=1 TO 3:@(I)=I:NEXT I:PRINT B',
    '10 DIM A(2):INPUT #"D";A(*),Q:PRINT A(1);Q',
    '10 "A" ON ERROR GOTO 0:RESTORE 0:GOSUB "A":GOTO 5+5',
    '10 FOR I=1TO 3:IF I=2 GOTO 30 / 20 NEXT I:END / 30 NEXT I',
    '10 PRINT Z:CHAIN "NEXT"',
    ...Object.values(BASIC_SAMPLES),
  ])('are not found in a sound program %#', (text) => expect(slipsOf(text)).toEqual([]));

  it('are named once, and one does not hide what its line sets', () => {
    expect(slipsOf('10 PRINT (:A=1 / 20 PRINT A;B / 30 PRINT B')).toHaveLength(2);
  });
});

describe('a wrapped listing', () => {
  const printed = (text, size) => {
    const pc = enter(loaded(text, { turbo: true }), `CSIZE ${size}`, 'LLIST');
    pc.advance(3000);
    return pc.paper.text;
  };

  it.each(Object.keys(BASIC_SAMPLES).flatMap((name) => [1, 2].map((size) => [name, size])))(
    'of %s at size %d reads back, with or without its indents',
    (name, size) => {
      const listing = BASIC_SAMPLES[name];
      const paper = printed(listing, size);
      const { image, joined } = readWholeListing(`A title\n\n${paper}`);
      expect(joined.length).toBeGreaterThan(0);
      expect(writeListing(image)).toBe(writeListing(parseListing(listing)));
      const numbersOf = (text) => readWholeListing(text).lines.map(({ line }) => line.number);
      expect(numbersOf(paper.replace(/^ +/gm, ''))).toEqual(numbersOf(listing));
    },
  );

  it('may break before a keyword, and marks each join', () => {
    const { joined } = readWholeListing('10:FOR I=1TO 3:\n    PRINT "AB";I:\n    NEXT I\n20:END');
    expect(joined).toEqual([{ row: 1, text: '10:FOR I=1TO 3:PRINT "AB";I:NEXT I', joins: [15, 28] }]);
  });

  it.each([
    ['10 GPRINT "1C3E7F3\n  E1C"\n20 END', '10 GPRINT "1C3E7F3E1C"\n20 END\n'],
    ['20 PRINT "That is\n    not a\n    legal move"', '20 PRINT "That is not a legal move"\n'],
    [
      '10:FOR J=1TO 3:CLS\n:PAUSE J:GCURSOR 1\n:NEXT J:A=1:GOSUB\n 13:BEEP 1\n20:END',
      '10 FOR J=1 TO 3:CLS:PAUSE J:GCURSOR 1:NEXT J:A=1:GOSUB 13:BEEP 1\n20 END\n',
    ],
  ])('reads %j', (text, listing) => expect(writeListing(readWholeListing(text).image)).toBe(listing));

  it('names a line that may as well be the rest of the one above', () => {
    const { notices } = readWholeListing('10:FOR J=1TO 3:CLS\n:PAUSE J:GCURSOR 1\n12:BEEP 1\n20:END');
    expect(inLanguage(notices[1].text, 'en')).toMatch(/may be the rest of the line above: 12/);
  });

  it.each(['10 PRINT "HELLO12"\nRUN', '10 PRINT "HELLO12"\n20 PRNT 1', '10 PRINT "HELLO12"\n    \' note'])(
    'is not seen in %j',
    (text) => expect(readWholeListing(text).joined).toEqual([]),
  );
});

describe("the CE-158's keywords", () => {
  it('get their tokens in a listing that needs the interface, and fail there with ERROR 27', () => {
    const text = '10 SETDEV KI,DO\n20 PRINT COM$;ERN\n';
    expect(hexOf(text)).toMatch(/e886.*e858.*f052/);
    expect(writeListing(parseListing(text))).toMatch(/SETDEV.*\n.*COM\$.*ERN/);
    expect(enter(loaded(text), 'RUN').lcd.text.trim()).toBe('ERROR 27 IN 10');
  });

  it('are variables in any other', () => {
    expect(enter(loaded('10 COM$="A":ERN=2:DTE=3:PRINT COM$;ERN+DTE'), 'RUN').lcd.text).toBe('A 5');
  });
});

it('no text of a data file, of machine code or of the RESERVE keys passes for a program', () => {
  const pc = enter(loaded('10 DIM B$(1):A=5:PRINT #"D";A,B$(*)'), 'RUN');
  const dump = fc.record({
    kind: fc.constantFrom('code', 'reserve'),
    address: fc.integer({ min: 0, max: 0x7000 }),
    bytes: fc.uint8Array({ minLength: 1, maxLength: 100 }),
  });
  const data = filesOf(pc.machine.device.shelf.list()[0]);
  fc.assert(
    fc.property(fc.oneof(fc.array(dump, { minLength: 1, maxLength: 1 }), fc.constant(data)), (files) => {
      expect(() => readFiles(writeFiles('bas', files))).toThrow(/only for reading|not a program/);
    }),
  );
});
