/** Where a site keeps its host's programs. Each is the fragment of a link, in a file of its own. */
import * as v from 'valibot';
import { keyOfContent } from '../machine/content-key.ts';

const FOLDER = 'published';
export const INDEX_PATH = `${FOLDER}/index.json`;

export const publishedIndex = v.array(
  v.object({
    name: v.string(),
    title: v.optional(v.string()),
    author: v.optional(v.string()),
    /** Only their beginning. */
    instructions: v.optional(v.string()),
  }),
);
export type PublishedIndex = v.InferOutput<typeof publishedIndex>;

/** A name never becomes part of a path, so none can lead to another file. Its letter case does not count. */
export function pathOfPublished(name: string): string {
  return `${FOLDER}/${keyOfContent(name.normalize('NFC').toLowerCase())}.txt`;
}
