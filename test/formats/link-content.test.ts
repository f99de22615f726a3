import { describe, expect, it } from 'vitest';
import { linkOfFiles } from '../../src/formats/files-as-link.ts';
import { readAbout } from '../../src/formats/saved/about.ts';
import { workOfLink } from '../../src/formats/saved/basic-link.ts';
import { parseListing } from '../../src/formats/listing.ts';
import { Pocket1500, readFiles, writeFiles } from '../../src/index.ts';
import { SOLE_DOCUMENT } from '../../src/machine/folder.ts';
import { keysAskedFor } from '../../src/formats/program-needs.ts';
import { enter, loaded, openBasic } from '../programs/basic/at-the-keypad.ts';

describe('the text beside a program', () => {
  it('gives the same however it is saved', () => {
    const about = {
      title: 'Lander',
      author: 'A club',
      start: 'DEF A',
      keys: ['8', 'SPACE'],
      instructions: 'Land.\n\nNote: softly.',
    };
    expect(
      readAbout('Title: Lander\nAuthor: A club\nStart: DEF A\nKeys: 8 SPACE\n\nLand.\n\nNote: softly.'),
    ).toEqual(about);
    expect(
      readAbout(
        '\uFEFF\r\nTITLE :  Lander \r\nby: A club\r\nInstructions: Land.\r\n\r\n\r\nNote: softly.\r\nkey: a\r\nkeys: [8], space\r\n',
      ),
    ).toEqual(about);
  });

  it('leaves the quotes, dashes and emoji of its prose as they are', () => {
    const [title, instructions] = ['« L’alunissage » – 2', 'Fuel ≤ 5 m³ · by 👩‍🚀…'];
    expect(readAbout(`Title: ${title}\n${instructions}`)).toEqual({ title, instructions });
  });

  it.each([
    ['RUN “Go”', 'RUN "Go"'],
    ['run', 'RUN'],
    ['100', 'RUN 100'],
    ['Def+space', 'DEF SPACE'],
    ['RUN "Go" ENTER', 'RUN "Go"'],
    ['menu', 'RUN "menu"'],
    ['call &7c01', 'CALL &7C01'],
  ])('takes %j as %s', (typed, start) => expect(readAbout(`Start: ${typed}`).start).toBe(start));

  it.each([
    ['Start: RUN "A":NEW', /starts no program/],
    ['Keys: JOYSTICK', /"JOYSTICK" is no key/],
    [`Title: ${'x'.repeat(101)}`, /100 characters/],
  ])('refuses %j', (text, cause) => expect(() => readAbout(text)).toThrow(cause));
});

it('the keys of a game are those that it compares INKEY$ with', () => {
  expect(keysAskedFor(parseListing('10 K$=INKEY$:IF K$="8" OR INKEY$<>" " OR N$="Q" END'))).toEqual([
    '8',
    'SPACE',
  ]);
});

describe('the machine code that a program calls', () => {
  const addressesAfter = (listing, ...entries) =>
    enter(loaded(listing), ...entries).programs.basic.calledCode.dumps.map(({ address }) => address);

  it('is found with its data, wherever it lies', () => {
    expect(addressesAfter('10 CALL &7C01', 'POKE &7C01,154', 'POKE &7E00,1')).toEqual([0x7c01, 0x7e00]);
    expect(addressesAfter('10 CALL &5002', 'POKE &5000,7,7,154', 'POKE &6000,1')).toEqual([0x5000]);
    expect(addressesAfter('10 CALL &E33F', 'POKE &7C01,154')).toEqual([]);
  });

  it('leaves behind the rest of an earlier program, and of its variables', () => {
    const pc = enter(
      loaded('10 DIM S$(9)*80:S$(9)="SECRET"\n20 REM A LONG SECRET THAT STAYS IN MEMORY'),
      'RUN',
    );
    pc.load('10 CALL A');
    expect(pc.programs.basic.calledCode).toEqual({ dumps: [], mayLackSome: true });
  });
});

describe('machine code alone', () => {
  const code = {
    kind: 'code',
    name: 'ONE',
    address: 0x4100,
    bytes: Uint8Array.of(0xb5, 7, 0xae, 0x7d, 0, 0x9a),
  };

  it.each([writeFiles('wav', [code]), ' .ORG $4100\n LDI A,7\n STA ($7D00)\n RTN'])(
    'is loaded by the library %#',
    (file) => {
      const pc = new Pocket1500();
      expect(pc.load(file)).toEqual(['The machine code is loaded. CALL &4100 starts it.']);
      expect(enter(pc, 'CALL &4100', 'PEEK &7D00').lcd.text.trim()).toBe('7');
    },
  );

  it('is in the memory that its link opens as', () => {
    const { content } = linkOfFiles(readFiles(writeFiles('ce158', [code])), 'ONE');
    const pc = openBasic();
    pc.programs.basic.work.document.folder.put(SOLE_DOCUMENT, workOfLink(content), 'load');
    expect(enter(pc, `CALL ${content.call}`, 'PEEK &7D00').lcd.text.trim()).toBe('7');
  });

  it("gives up the program in a module's dump", () => {
    const bytes = new Uint8Array(2048);
    bytes.set(parseListing('10 PRINT "IN"'), 0xc5);
    const pc = new Pocket1500();
    pc.load(writeFiles('ce158', [{ ...code, address: 0x4000, bytes }]));
    expect(enter(pc, 'RUN').lcd.text).toBe('IN');
  });
});
