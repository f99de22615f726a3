/** Reads the statements that show, sound and plot. */
import { ERROR, fail } from '../errors.ts';
import type { Numeric, Textual } from './expression-tree.ts';
import { expression, numeric, textual } from './expressions.ts';
import { inProgram, NOTHING, taking, type Family, type Rule } from './grammar.ts';
import type { TokenReader } from './reader.ts';
import type { PrintItem } from './statement-tree.ts';
import { switching } from './storing.ts';

const MOST_LINES = 6;

function pattern(reader: TokenReader): Textual | undefined {
  return reader.peek() === ';' ? undefined : reader.optional(textual);
}

type Printing = 'PRINT' | 'PAUSE' | 'LPRINT';

function printItem(reader: TokenReader, kind: Printing, before?: PrintItem): Omit<PrintItem, 'endsList'> {
  const { separator, isOpen = false } = before ?? {};
  const followsValue = before !== undefined && (before.followsValue || before.role === 'value');
  if (reader.acceptKeyword('USING')) {
    const operands = [pattern(reader)] as const;
    reader.expect(';');
    return { role: 'USING', operands, separator, isOpen, followsValue };
  }
  const role = kind === 'LPRINT' && reader.acceptKeyword('TAB') ? 'TAB' : 'value';
  const operands = [role === 'TAB' ? numeric(reader) : reader.optional(expression)] as const;
  const next = ([';', ','] as const).find((mark) => mark === reader.peek());
  if (next && separator && (next !== separator || next === ',')) fail(ERROR.syntax);
  if (next) reader.expect(next);
  return { role, operands, separator: next ?? separator, isOpen: next !== undefined, followsValue };
}

function printing(kind: Printing, before?: PrintItem): Rule {
  return (reader) => {
    const read = printItem(reader, kind, before);
    const endsList = reader.isAtStatementEnd || (read.role !== 'USING' && !read.isOpen);
    const item = { kind, ...read, endsList };
    if (!endsList) return [item, printing(kind, item)];
    return kind === 'LPRINT' && item.separator === ',' && item.isOpen ? fail(ERROR.syntax) : item;
  };
}

const dots: Rule = (reader) => {
  const operands = [reader.optional(expression)] as const;
  const hasGap = reader.accept(',');
  const isOpen = hasGap || reader.accept(';');
  const endsList = !isOpen || reader.isAtStatementEnd;
  const item = { kind: 'GPRINT', operands, hasGap, isOpen, endsList } as const;
  return endsList ? item : [item, dots];
};

const beep: Rule = (reader) => {
  if (reader.acceptKeyword('ON')) return switching('isMuted', false);
  if (reader.acceptKeyword('OFF')) return switching('isMuted', true);
  return {
    kind: 'BEEP',
    operands: [numeric(reader), reader.afterComma(numeric), reader.afterComma(numeric)],
  };
};

function point(reader: TokenReader): [Numeric, Numeric] {
  reader.expect('(');
  const x = numeric(reader);
  reader.expect(',');
  const y = numeric(reader);
  reader.expect(')');
  return [x, y];
}

/** `[(x,y)]-(x,y)...[,type[,colour[,B]]]`, in which the type and the colour may each be left out. */
function lines(kind: 'LINE' | 'RLINE'): Rule {
  return (reader) => {
    const option = (): Numeric | undefined => (reader.peek() === ',' ? undefined : numeric(reader));
    const start = reader.peek() === '(' ? point(reader) : [];
    const ends: Numeric[][] = [];
    while (reader.accept('-')) ends.push(point(reader));
    if (ends.length > MOST_LINES) fail(ERROR.tooManyPoints);
    const [type, pen] = [reader.afterComma(option), reader.afterComma(option)];
    const isBox = reader.accept(',');
    if (isBox) reader.expect('B');
    if (ends.length === 0 || (isBox && ends.length > 1)) fail(ERROR.syntax);
    return { kind, operands: [type, pen, ...start, ...ends.flat()], hasStart: start.length > 0, isBox };
  };
}

const oneNumber = (reader: TokenReader): [Numeric] => [numeric(reader)];

export const OUTPUT: Family = {
  PRINT: printing('PRINT'),
  PAUSE: inProgram(printing('PAUSE')),
  GPRINT: dots,
  USING: taking('USING', (reader) => [pattern(reader)]),
  CURSOR: taking('CURSOR', (reader) => [reader.optional(numeric)]),
  GCURSOR: taking('GCURSOR', oneNumber),
  CLS: taking('CLS', NOTHING),
  WAIT: taking('WAIT', (reader) => [reader.optional(numeric)]),
  BEEP: beep,

  TEXT: taking('TEXT', NOTHING),
  GRAPH: taking('GRAPH', NOTHING),
  TEST: taking('TEST', NOTHING),
  SORGN: taking('SORGN', NOTHING),
  LINE: lines('LINE'),
  RLINE: lines('RLINE'),
  GLCURSOR: taking('GLCURSOR', point),
  COLOR: taking('COLOR', oneNumber),
  CSIZE: taking('CSIZE', oneNumber),
  ROTATE: taking('ROTATE', oneNumber),
  TAB: taking('TAB', oneNumber),
  LCURSOR: taking('TAB', oneNumber),
  LF: taking('LF', oneNumber),
  LPRINT: printing('LPRINT'),

  LLIST(reader) {
    const first = reader.peek() === ',' ? undefined : reader.optional(expression);
    const isRange = reader.accept(',');
    return { kind: 'LLIST', operands: [first, isRange ? reader.optional(expression) : undefined], isRange };
  },
};
