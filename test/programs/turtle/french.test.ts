import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseSheet } from '../../../src/formats/turtle/sheets.ts';
import { Pocket1500 } from '../../../src/index.ts';
import { Dialogue } from '../../../src/programs/turtle/dialogue.ts';
import { PassageReader } from '../../../src/programs/turtle/language/reader.ts';
import { translated } from '../../../src/programs/turtle/language/spelling.ts';
import { sinceReset } from '../../../src/programs/turtle/recording.ts';
import { readScript } from '../../../src/programs/turtle/script.ts';
import { Sketchbook } from '../../../src/programs/turtle/sketchbook.ts';
import { wordsIn } from '../../../src/programs/turtle/words.ts';

/** The floor that a program leaves, and its complaints. */
function run(source, isWhole = true) {
  const book = new Sketchbook();
  const lines = readScript(source).lines.values();
  const talk = new Dialogue(book, new PassageReader(isWhole)).talk();
  const complaints = [];
  for (let next = talk.next(); !next.done;) {
    if (next.value.complaint) complaints.push(next.value.complaint.describe(wordsIn('en')));
    next = talk.next(next.value.kind === 'ask' ? lines.next().value : undefined);
  }
  return { drawing: book.drawing, complaints };
}
const onFloor = (commands, isWhole) => run(`20/20\n5,5,R\n${commands}`, isWhole);

it.each([
  ['RÉPÈTE 4 [ av 3 td 90 ] LC RE 2 BC TG AVANCE 1', 'REPEAT 4 ( FD 3 RT ) PU BK 2 PD LT FD 1'],
  ['CARRE 2\nPOUR CARRE :n\nREPETE 4 ( AVANCE :n DROITE )\nFIN', 'REPEAT 4 ( FD 2 RT )'],
  ['SI MUR ( AVANCE 1 )\nSINON ( AVANCE 2 )', 'FD 2'],
])('%j means %j', (french, english) => {
  expect(onFloor(french)).toEqual({ ...onFloor(english), complaints: [] });
});

it.each(['house', 'spiral', 'flower', 'rocket', 'triangles'])('draws the %s in French', (name) => {
  const source = readFileSync(`roms-free/turtle/${name}.txt`, 'utf8');
  expect(run(translated(wordsIn('fr'), source))).toEqual(run(source));
});

describe('a procedure with a French name', () => {
  const names = Object.values(wordsIn('fr').names)
    .flatMap((spellings) => spellings.split(' '))
    .filter((name) => !['DIRECTION', 'POSITION', 'STOP'].includes(name));

  it.each([
    ['after its TO', 'TO @ :n BK :n END @ 2', true],
    ['typed after its TO', 'TO @ :n\nBK :n\nEND\n@ 2', false],
    ['before its TO', '@ 2\nRT\nLERNE @ :n\nBK :n\nEND', true],
    ['from an earlier procedure', 'TO A @ END\nTO @ BK 2 END\nA', true],
    ['by itself', 'TO @ :n IF :n > 0 ( BK 1 @ :n - 1 ) END\n@ 3', true],
    ['after an IF, and before another call', 'IF WALL ( FD 1 )\n@ B\nTO @ BK 2 END TO B RT FD 1 END', true],
  ])('keeps its meaning when it is called %s', (_, program, isWhole) => {
    const expected = { ...onFloor(program.replaceAll('@', 'MINE'), isWhole), complaints: [] };
    for (const name of names) expect(onFloor(program.replaceAll('@', name), isWhole), name).toEqual(expected);
  });

  it('is no RESET to a worksheet', () => {
    const program = 'TO VE FD 1 END\nFD 2 VE FD 3\n';
    expect(sinceReset(program)).toBe(program);
  });

  it('cannot be taught with POUR', () =>
    expect(onFloor('POUR AVANCE FIN').complaints[0]).toContain('AVANCE is a command already'));
});

it('takes NOUVEAU above the floor as a title', () =>
  expect(run('Dessin\nNouveau\n20/20\n5,5,R\nFD 1')).toEqual(onFloor('FD 1')));

it('reads a worksheet in a language that the site lacks', () => {
  const sheet = parseSheet('worksheet: A\ntask: B\ntext: C\ntext.pt-BR: D\nfloor: 2/1 0,0,R\nXX\n');
  expect(sheet.exercises[0].text).toEqual({ any: 'C', 'pt-br': 'D' });
});

it('speaks French on the LCD, with accents', () => {
  const pc = new Pocket1500({ language: 'fr' });
  pc.open('turtle');
  pc.type('\n');
  expect(pc.lcd.text).toBe('DÉPART X,Y,D? 10,10,U');
  expect([...pc.lcd.columns.slice(6, 11)]).toEqual([124, 84, 86, 85, 68]);
});
