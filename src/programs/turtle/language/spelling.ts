/** Which command a word stands for, in any of the languages, and which one a misspelt word may mean. */
import { distance } from 'fastest-levenshtein';
import { languagesWith } from '../../../machine/catalogue.ts';
import { portableWordsIn, type TurtleWords } from '../words.ts';
import { COMMAND_NAMES, type CommandName } from './commands.ts';
import { RESERVED_NAMES } from './reserved-names.ts';

/** For each command its name and then its other spellings, with spaces or commas between. */
type Names = typeof RESERVED_NAMES;

const SHORTEST_GUESSED = 3;
const LONGEST_GUESSED = 30;

/** The keypad has no accents, so a letter may lose its own, and an umlaut may be spelled out. An old code page loses it whole. */
function variantsOf(name: string): string[] {
  const plain = (text: string): string => text.replace(/\p{M}/gu, '');
  const parted = name.normalize('NFD');
  return [name, plain(parted.replaceAll('\u0308', 'E')), plain(parted), name.replace(/[^A-Z]/g, '\uFFFD')];
}

function namesFor(command: CommandName, names: Names): string[] {
  return names[command]?.toUpperCase().split(/[ ,]+/) ?? [];
}

export function spellingsIn(names: Names): [string, CommandName][] {
  return COMMAND_NAMES.flatMap((command) =>
    namesFor(command, names)
      .flatMap(variantsOf)
      .map((name): [string, CommandName] => [name, command]),
  );
}

const RESERVED = new Map(spellingsIn(RESERVED_NAMES));
/** Those of the host's languages, which are loaded all at once, before the turtle runs. */
let translatedSpellings: Map<string, CommandName> | undefined;
let penSpellings: Map<string, number> | undefined;

export function reservedCommandFor(capitals: string): CommandName | undefined {
  return RESERVED.get(capitals);
}

/** A procedure may take such a word for its name, and then hides the command. */
export function unreservedCommandFor(capitals: string): CommandName | undefined {
  translatedSpellings ??= new Map(
    languagesWith('portable')
      .flatMap((language) => spellingsIn(portableWordsIn(language).commands))
      .filter(([name]) => !RESERVED.has(name)),
  );
  return translatedSpellings.get(capitals);
}

/** The number of the plotter's pen that has this colour, in any of the languages. */
export function penNamed(capitals: string): number | undefined {
  penSpellings ??= new Map(
    languagesWith('portable').flatMap((language) =>
      Object.entries(portableWordsIn(language).colours).flatMap(([pen, name]) =>
        variantsOf(name.toUpperCase()).map((variant): [string, number] => [variant, Number(pen)]),
      ),
    ),
  );
  return penSpellings.get(capitals);
}

export function commandFor(capitals: string): CommandName | undefined {
  return reservedCommandFor(capitals) ?? unreservedCommandFor(capitals);
}

export function nameIn(words: TurtleWords, command: CommandName): string {
  return namesFor(command, words.names)[0] as string;
}

/** What follows a command's name, such as `x y d`. */
export function formIn(words: TurtleWords, command: CommandName): string | undefined {
  const about = words.commands[command];
  return 'form' in about ? about.form : undefined;
}

/** Such as `SETPOS x y d`. */
export function usageIn(words: TurtleWords, command: CommandName): string {
  return `${nameIn(words, command)} ${formIn(words, command) ?? ''}`.trimEnd();
}

/** A program with its commands under the names that a language gives them. */
export function translated(words: TurtleWords, program: string): string {
  return program.replace(/#.*|[:"]?\p{L}+/gu, (word) => {
    const command = commandFor(word);
    return command ? nameIn(words, command) : word;
  });
}

/** The command or procedure that a word is close to, if any. The reader's language wins a tie. */
export function suggestionFor(
  words: TurtleWords,
  typed: string,
  procedures: readonly string[],
): string | undefined {
  if (typed.length < SHORTEST_GUESSED || typed.length > LONGEST_GUESSED) return undefined;
  const commands = [words.names, RESERVED_NAMES].flatMap((names) =>
    COMMAND_NAMES.flatMap((command) => namesFor(command, names)),
  );
  const names = [...procedures, ...commands].filter((name) => name.length >= SHORTEST_GUESSED);
  const within = (slips: number): string | undefined =>
    names.find((name) => variantsOf(name).some((variant) => distance(typed, variant) <= slips));
  const letters = (word: string): string => [...word].sort().join('');
  return (
    names.find((name) => name.startsWith(typed) || letters(name) === letters(typed)) ??
    within(1) ??
    (typed.length > 5 ? within(2) : undefined)
  );
}
