/** Keeps the words of all loaded code at hand, in the page's language. */
import { addPart, usedParts, type Language } from '../machine/catalogue.ts';
import { unpackWords } from '../machine/packed-words.ts';
import { language } from './language.ts';
import { fetchWords } from './site-words.ts';

/** The language that was last asked for. It becomes the page's once its words have come. */
let wanted: Language | undefined;

export async function loadWords(to: Language): Promise<void> {
  // More code may arrive while the words are on their way.
  for (let count = 0; count < usedParts().length;) {
    count = usedParts().length;
    for (const [owner, part, packed] of await fetchWords(to, usedParts())) {
      addPart(owner, part, () => unpackWords(packed));
    }
  }
}

export async function switchLanguage(to: Language): Promise<void> {
  wanted = to;
  await loadWords(to);
  if (wanted !== to) return;
  language.value = to;
  document.documentElement.lang = to;
}

/** Wraps each `import()` of the page's own code, so that its words are there before it is used. */
export async function withWords<Module>(importing: Promise<Module>): Promise<Module> {
  const module = await importing;
  await loadWords(language.peek());
  return module;
}
