/** Checks a language file against the English one, and packs it in parts, with English where it lacks a message. */
import { ENGLISH, type Language, type Part } from '../../machine/catalogue.ts';
import { canShow } from '../../machine/font.ts';
import { formatMessage, type PackedMessage, type PackedWords } from '../../machine/packed-words.ts';
import { Refusal } from '../../machine/phrase.ts';
import { checkCommandNames } from './command-names.ts';
import { faultIn, readEntries, withReferences, type Entries, type Entry } from './entries.ts';
import { rulesOf, type Rules } from './rules.ts';
import { say } from './words.ts';

export interface PackedLanguage {
  readonly language: Language;
  readonly parts: Readonly<Record<Part, PackedWords>>;
}

const NAME_ID = 'language-name';
/** Dummy arguments, with which each message is formatted once as a test. */
const SAMPLE_VALUES = { string: '', number: 1, boolean: true };

function packMessage(
  entry: Entry,
  entries: Entries,
  rules: Rules,
  language: Language,
): string | PackedMessage {
  const { id, line } = entry;
  const withTargets = withReferences(entry, entries);
  const names = rules.parameters.map(({ name }) => name);
  // Fluent's terms, whose ids begin with a dash, have variables of their own.
  for (const [name, at] of withTargets.flatMap((one) => (one.id.startsWith('-') ? [] : [...one.variables]))) {
    if (!names.includes(name))
      throw faultIn(at, say.unknownVariable(id, `$${name}`, names.map((one) => `$${one}`).join(', ')));
  }
  const packed: PackedMessage = [language, names, withTargets.map(({ source }) => source).join('')];
  const errors: Error[] = [];
  const sample = formatMessage(packed, errors)(...rules.parameters.map(({ type }) => SAMPLE_VALUES[type]));
  if (errors[0]) throw faultIn(line, say.syntax(errors[0].message));
  if (rules.pattern?.test(sample) === false) throw faultIn(line, say.mismatch(id, String(rules.pattern)));
  if (rules.lcdCells !== undefined) {
    const unshowable = withTargets.flatMap(({ text }) => [...text]).find((char) => !canShow(char));
    if (unshowable) throw faultIn(line, say.notOnLcd(id, JSON.stringify(unshowable)));
    if (sample.length > rules.lcdCells) throw faultIn(line, say.tooWide(id, sample.length, rules.lcdCells));
  }
  return names.length > 0 ? packed : sample;
}

/** Fluent would read a message that is indented by mistake as the end of the one above it. */
function withoutStrayIndents(source: string, english: Entries): string {
  return source.replace(/^[ \t]+(?=([\w-]+) *=)/gm, (indent, id: string) => (english.has(id) ? '' : indent));
}

function setAt(root: PackedWords, id: string, message: string | PackedMessage): void {
  const path = id.split('-');
  const key = path.pop() as string;
  const group = path.reduce((outer, step) => (outer[step] ??= {}) as PackedWords, root);
  group[key] = message;
}

/**
 * A fault throws a `Refusal` that names its line.
 * @param others The site's other languages, whose turtle commands this one must not contradict.
 */
export function packLanguage(
  language: Language,
  source: string,
  english: Entries,
  others: readonly PackedLanguage[],
): PackedLanguage {
  const entries = readEntries(withoutStrayIndents(source.normalize().replace(/\r\n?/g, '\n'), english));
  if (entries.size === 0) throw new Refusal(say.empty());
  for (const { id, line } of entries.values()) {
    if (!id.startsWith('-') && !english.has(id)) throw faultIn(line, say.unknownId(id));
  }
  const parts: PackedWords = {};
  for (const [id, original] of english) {
    const [entry, rules] = [entries.get(id), rulesOf(original)];
    if (id.startsWith('-')) continue;
    if (entry) setAt(parts, id, packMessage(entry, entries, rules, language));
    // A language that gives no name goes by its tag, and not by "English".
    else setAt(parts, id, id === NAME_ID ? language : packMessage(original, english, rules, ENGLISH));
  }
  const packed = { language, parts: parts as PackedLanguage['parts'] };
  checkCommandNames(
    packed.parts.portable,
    others.map((other) => other.parts.portable),
    entries,
  );
  return packed;
}
