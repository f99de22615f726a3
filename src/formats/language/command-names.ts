/** A turtle program may mix all the languages of a site, so a word must mean one command in all of them. */
import type { WordsOf } from '../../machine/catalogue.ts';
import type { PackedWords } from '../../machine/packed-words.ts';
import { directionNamed } from '../../programs/turtle/drawing.ts';
import { reservedCommandFor, spellingsIn } from '../../programs/turtle/language/spelling.ts';
import { faultIn, type Entries } from './entries.ts';
import { say } from './words.ts';

export function checkCommandNames(own: PackedWords, others: readonly PackedWords[], entries: Entries): void {
  const spellingsOf = (words: PackedWords): ReturnType<typeof spellingsIn> =>
    spellingsIn((words as unknown as WordsOf<'portable'>).commands);
  const taken = new Map(others.flatMap(spellingsOf));
  for (const [name, command] of spellingsOf(own)) {
    const meaning =
      reservedCommandFor(name) ?? taken.get(name) ?? (directionNamed(name) ? 'DIRECTION' : command);
    if (meaning !== command)
      throw faultIn(entries.get(`portable-commands-${command}`)?.line ?? 1, say.commandTaken(name, meaning));
    taken.set(name, command);
  }
}
