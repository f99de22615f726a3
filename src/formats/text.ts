/** What all text files have in common, whatever program they hold. */
import { plainText } from '../machine/typing.ts';

/** DOS ends a text file with it, so it also stands between files that were joined. */
const CTRL_Z = '\x1a';
const MARKDOWN_FENCE = /^ *(```|~~~).*/gm;

/**
 * The plain text of a file or a paste, without what wraps it: Ctrl-Z, the zeros with which serial
 * transfers pad, and Markdown fences. A fence leaves a blank row, so that rows keep their numbers.
 * @param tidy For prose, one that leaves its quotes and dashes alone.
 */
export function unwrapText(text: string, tidy: (text: string) => string = plainText): string {
  return tidy(text)
    .replaceAll('\0', '')
    .split(CTRL_Z)
    .filter(Boolean)
    .map((part, index, parts) =>
      parts[index - 1]?.endsWith('\n') === false && !part.startsWith('\n') ? `\n${part}` : part,
    )
    .join('')
    .replace(MARKDOWN_FENCE, '');
}
