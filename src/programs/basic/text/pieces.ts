/** Reads a stored line back as keywords and characters, for whatever lists it. */
import { characterOf, QUOTE } from './characters.ts';
import { leadingLines } from './image.ts';
import { keywordAt, type Keyword, type KeywordName } from './keywords.ts';

export interface ListedPiece {
  /** Its index in the body. */
  readonly at: number;
  readonly keyword: Keyword | undefined;
  /** The byte, if it is no keyword. */
  readonly code: number;
  /** Whether it stands after an opening quote or in a remark. */
  readonly isLiteral: boolean;
}

export function piecesOf(body: Uint8Array): ListedPiece[] {
  const pieces: ListedPiece[] = [];
  let isQuoted = false;
  let isRemark = false;
  for (let at = 0; at < body.length; at++) {
    const code = body[at] ?? 0;
    const isLiteral = isQuoted || isRemark;
    const keyword: Keyword | undefined = isLiteral ? undefined : keywordAt(body, at);
    pieces.push({ at, keyword, code, isLiteral });
    if (keyword) at++;
    if (keyword?.name === 'REM') isRemark = true;
    if (code === QUOTE) isQuoted = !isQuoted;
  }
  return pieces;
}

/** A piece as the machine lists it: a space after each keyword, and none before. */
export function listedPiece({ keyword, code }: ListedPiece): string {
  return keyword ? `${keyword.name} ` : characterOf(code);
}

export function listedText(body: Uint8Array): string {
  return piecesOf(body).map(listedPiece).join('');
}

export function usesKeyword(image: Uint8Array, name: KeywordName): boolean {
  return leadingLines(image).lines.some(({ body }) =>
    piecesOf(body).some(({ keyword }) => keyword?.name === name),
  );
}
