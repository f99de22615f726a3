/** What ENTER stores: a line in PRO mode, and a key's text or a caption in RESERVE mode. */
import { ERROR, explanationOf, fail } from '../errors.ts';
import { keyCode } from '../memory/reserve.ts';
import { READY, type Halt } from '../run/halt.ts';
import type { Runtime } from '../run/runtime.ts';
import { joinImage, MAX_LINE_NUMBER } from '../text/image.ts';
import { keywordAt } from '../text/keywords.ts';
import { tokenise } from '../text/tokenise.ts';
import { typedBody } from '../text/typed.ts';
import { say } from '../words.ts';

/** Line numbers from here up get an error of their own. */
const ABSURD_LINE_NUMBER = 65540;

/** A number with no text deletes its line. `part` is the merged program that it belongs to. */
export function storeLine(runtime: Runtime, number: number, body: Uint8Array, part: number): Halt {
  if (number >= ABSURD_LINE_NUMBER) fail(ERROR.lineNumber);
  if (number < 1 || number > MAX_LINE_NUMBER) fail(ERROR.syntax, explanationOf({ code: ERROR.lineNumber }));
  const { program } = runtime.workArea;
  const index = program.placeFor(number, part);
  const later = program.lines.slice(index).filter((line) => line.part > part || line.number > number);
  const typed = body.length > 0 ? [{ number, body }] : [];
  runtime.work.edit(joinImage([...program.lines.slice(0, index), ...typed, ...later], program.tail), index);
  const line = program.lines[index];
  return line && body.length > 0 ? { kind: 'listed', line } : READY;
}

/** CSAVE and CLOAD work in RESERVE mode too, on what it stores. */
export function isForTape(source: string): boolean {
  const name = keywordAt(tokenise(source).body, 0)?.name;
  return name === 'CSAVE' || name === 'CLOAD';
}

/** With no function key chosen, a quoted string becomes the bank's caption, and NEW clears all. */
export function storeReserve(
  { workArea: { reserve }, work, device }: Runtime,
  key: number | undefined,
  text: string,
): Halt {
  const { bank } = device.keypad;
  const caption = /^"([^"]*)"?$/.exec(text.trim())?.[1];
  if (key !== undefined) reserve.setKey(keyCode(bank, key), typedBody(text));
  else if (caption !== undefined) reserve.setCaption(bank, caption);
  else if (text.trim().toUpperCase() === 'NEW') work.document.replace('erase', () => reserve.replace());
  else if (text.trim()) fail(ERROR.wrongMode, say.why.entryInReserve());
  work.document.amend('person');
  const stored = key === undefined ? '' : reserve.texts[bank]?.[key];
  return key !== undefined && stored ? { kind: 'key', index: key, text: stored } : READY;
}
