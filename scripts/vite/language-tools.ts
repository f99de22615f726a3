/** What the build takes from the core to handle languages. */
import { readEntries } from '../../src/formats/language/entries.ts';
import { packLanguage, type PackedLanguage } from '../../src/formats/language/pack.ts';
import { rulesOf } from '../../src/formats/language/rules.ts';
import { addPart, ENGLISH } from '../../src/machine/catalogue.ts';
import { unpackWords } from '../../src/machine/packed-words.ts';

export { siteWordsFor, withIndex } from '../../src/formats/language/site-files.ts';

/** English comes first, and then words the faults of the others. */
export function packBuiltIn(sources: ReadonlyMap<string, string>): PackedLanguage[] {
  const english = readEntries(sources.get(ENGLISH) ?? '');
  const packed: PackedLanguage[] = [];
  for (const language of new Set([ENGLISH, ...sources.keys()])) {
    try {
      const one = packLanguage(language, sources.get(language) ?? '', english, packed);
      addPart(language, 'languageFile', () => unpackWords(one.parts.languageFile));
      packed.push(one);
    } catch (cause) {
      throw new Error(`${language}.ftl: ${(cause as Error).message}`, { cause });
    }
  }
  return packed;
}

interface TypeTree {
  [key: string]: string | TypeTree;
}

function typeOf(tree: string | TypeTree): string {
  if (typeof tree === 'string') return tree;
  return `{\n${Object.entries(tree)
    .map(([key, one]) => `readonly ${key}: ${typeOf(one)};\n`)
    .join('')}}`;
}

/** The TypeScript type of the English messages, nested by the pieces of their ids. */
export function messageTypes(source: string): string {
  const root: TypeTree = {};
  for (const [id, entry] of readEntries(source)) {
    if (id.startsWith('-')) continue;
    const parameters = rulesOf(entry).parameters.map(({ name, type, isOptional }, index, all) => {
      if (!isOptional) return `${name}: ${type}`;
      return index === all.length - 1 ? `${name}?: ${type}` : `${name}: ${type} | undefined`;
    });
    const path = id.split('-');
    const key = path.pop() as string;
    const group = path.reduce((outer, step) => (outer[step] ??= {}) as TypeTree, root);
    group[key] = parameters.length > 0 ? `(${parameters.join(', ')}) => string` : 'string';
  }
  return typeOf(root);
}
