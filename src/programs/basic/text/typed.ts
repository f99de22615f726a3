/** Text from the line editor, to stored bytes and back. */
import { ERROR, fail } from '../errors.ts';
import { characterOf, codeOf, withoutAccents } from './characters.ts';
import { MAX_BODY_BYTES } from './image.ts';
import { KEYWORDS } from './keywords.ts';
import { listedPiece, piecesOf } from './pieces.ts';
import { tokenise, type Dialect } from './tokenise.ts';
import { say } from '../words.ts';

/** A byte that no key types passes through the editor as a character of Unicode's private use area. */
const RAW_BYTES = 0xe000;
const rawByte = (byte: number): string => String.fromCharCode(RAW_BYTES + byte);
const TOKENS = new Map(
  KEYWORDS.map(({ name, token }) => [`${name} `, rawByte(token >> 8) + rawByte(token & 0xff)]),
);

const EDITOR: Dialect = {
  escapeAt(text, at) {
    const code = text.charCodeAt(at) - RAW_BYTES;
    return code >= 0 && code <= 0xff ? { code, end: at + 1 } : undefined;
  },
};

const TOO_LONG = say.lineTooLong(MAX_BODY_BYTES);

function failOnStranger(char: string): never {
  return fail(ERROR.syntax, say.noSuchCharacter(char));
}

/** A stored line as the editor's units: a keyword moves and deletes as one. */
export function unitsOf(body: Uint8Array): string[] {
  return piecesOf(body).map((piece) =>
    piece.keyword || codeOf(characterOf(piece.code)) === piece.code
      ? listedPiece(piece)
      : rawByte(piece.code),
  );
}

/** The editor's units as text in which whole keywords stay what they are, whatever stands beside them. */
export function sourceOf(units: readonly string[]): string {
  let isQuoted = false;
  let isRemark = false;
  return units
    .map((unit) => {
      if (unit === '"') isQuoted = !isQuoted;
      if (unit === 'REM ' && !isRemark && !isQuoted) {
        isRemark = true;
        // The space is only how a keyword is shown.
        return 'REM';
      }
      return isQuoted || isRemark ? unit : (TOKENS.get(unit) ?? unit);
    })
    .join('');
}

export function typedBody(text: string): Uint8Array {
  const { body, strangerAt } = tokenise(text, EDITOR);
  if (strangerAt !== undefined) failOnStranger(text.charAt(strangerAt));
  return body.length > MAX_BODY_BYTES ? fail(ERROR.syntax, TOO_LONG) : body;
}

export function typedString(text: string): string {
  return withoutAccents(text).replace(/[^ -~]/g, (char) =>
    String.fromCharCode(codeOf(char) ?? failOnStranger(char)),
  );
}
