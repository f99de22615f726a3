import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readEntries } from '../../src/formats/language/entries.ts';
import { packLanguage } from '../../src/formats/language/pack.ts';
import { unpackWords } from '../../src/machine/packed-words.ts';
import { spellingsIn } from '../../src/programs/turtle/language/spelling.ts';

const sourceOf = (language) => readFileSync(`assets/languages/${language}.ftl`, 'utf8');
const english = readEntries(sourceOf('en'));
const french = packLanguage('fr', sourceOf('fr'), english, []);
const wordsOf = (source, language = 'es') =>
  unpackWords(packLanguage(language, source, english, [french]).parts);

it.each(['de', 'fr'])('%s has every message', (language) => {
  const own = readEntries(sourceOf(language));
  expect([...english.keys()].filter((id) => !own.has(id))).toEqual([]);
});

describe('a language', () => {
  it('falls back on English, with the plurals of English', () => {
    const words = wordsOf('page-help = Ajuda', 'pt');
    expect([words.page.help, words.page.menu, words.classTable.commands(0)]).toEqual([
      'Ajuda',
      'Menu',
      '0 commands',
    ]);
  });

  it('goes by its tag if it gives no name', () => expect(wordsOf('page-help = x').language.name).toBe('es'));

  it('has its own plurals, terms and references', () => {
    const { classTable } = wordsOf(
      '-it = komend\nclassTable-task = !\nclassTable-commands = { $count ->\n [few] { $count } { -it }y\n *[other] { -it }\n }{ classTable-task }',
      'pl',
    );
    expect([3, 5].map((count) => classTable.commands(count))).toEqual(['3 komendy!', 'komend!']);
  });

  it('writes numbers plainly, and arguments as they are', () => {
    const { basic } = wordsOf('page-help = x');
    expect(basic.lineTooLong(65279)).toBe('That is too long: a line holds 65279 bytes.');
    expect(basic.notOnShelf.code('{ $no }')).toBe('The shelf holds no machine code named "{ $no }".');
    expect(basic.notOnShelf.code('')).toBe('The shelf holds no machine code yet.');
  });

  it('may have a message that is indented by mistake', () => {
    const { page } = wordsOf('page-menu = Menú\n  page-help = Ayuda\npage-home = a\n  b = c');
    expect([page.menu, page.help, page.home]).toEqual(['Menú', 'Ayuda', 'a\nb = c']);
  });

  it('may give commands in small letters, with commas between', () => {
    const { commands } = wordsOf('portable-commands-FORWARD = Avanza, ava').portable;
    const names = spellingsIn(commands).flatMap(([name, command]) => (command === 'FORWARD' ? name : []));
    expect(new Set(names)).toEqual(new Set(['AVANZA', 'AVA']));
  });

  it.each(['\r\n', '\r'])('may have %j for line ends', (end) =>
    expect(wordsOf(['page-help = a', 'page-menu =', '  b', '  c', ''].join(end)).page.menu).toBe('b\nc'),
  );
});

it.each([
  ['page-menu = { $open\npage-home = x', 'Line 3: This is not valid Fluent'],
  ['page-menu', 'Line 3: This is not valid Fluent'],
  ['page-mneu = x', 'Line 3: The English file has no message page-mneu.'],
  ['page-help = x', 'Line 3: page-help is defined already, in line 1.'],
  ['page-failed =\n  a\n  { $reason }', 'Line 5: page-failed has no variable $reason. It has: $cause.'],
  ['page-failed = { $cause }\npage-menu = { page-failed }', 'page-menu has no variable $cause.'],
  ['page-menu = { -brand }', 'Line 3: This file does not define -brand.'],
  ['page-menu = { page-menu }', 'Line 3: page-menu refers to itself.'],
  ['page-menu = { EVAL("x") }', 'Line 3: There is no function EVAL.'],
  ['page-menu = x\n  .title = y', 'Line 3: page-menu has a line that begins with a dot.'],
  ['page-menu = { "\\u001b" }[2J', 'Line 3: page-menu holds a control character.'],
  ['home-greeting = ПРИВЕТ', 'Line 3: home-greeting is shown on the LCD, which has no character "П".'],
  [`home-greeting = ${'A'.repeat(27)}`, 'Line 3: home-greeting needs 27 cells of the LCD, and may have 26.'],
  ['classTable-csvSeparator = =', 'Line 3: classTable-csvSeparator must match'],
  ['portable-commands-BACK = FD', 'Line 3: The turtle knows FD already, for FORWARD.'],
  ['portable-commands-BACK = AVANCE', 'Line 3: The turtle knows AVANCE already, for FORWARD.'],
  ['portable-commands-RIGHT = D', 'Line 3: The turtle knows D already, for DIRECTION.'],
])('refuses %j', (source, cause) => expect(() => wordsOf(`page-help = x\n\n${source}`)).toThrow(cause));
