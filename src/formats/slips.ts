/** The slips of a scan or a tired hand, found in a whole program without running it. */
import { joined, type Phrase } from '../machine/phrase.ts';
import { explanationOf } from '../programs/basic/errors.ts';
import { Targets } from '../programs/basic/memory/lines.ts';
import { isFixedName } from '../programs/basic/memory/names.ts';
import type { Expression } from '../programs/basic/syntax/expression-tree.ts';
import { parseLine } from '../programs/basic/syntax/line.ts';
import { targetsOf } from '../programs/basic/syntax/references.ts';
import type { ParsedStatement, Statement } from '../programs/basic/syntax/statement-tree.ts';
import { variablesOfLine, type VariableUse } from '../programs/basic/syntax/variable-uses.ts';
import type { StoredLine } from '../programs/basic/text/image.ts';
import { piecesOf } from '../programs/basic/text/pieces.ts';
import { mistypedNumberIn, readListedLine } from './listing-line.ts';
import { numberedRowsOf, type NumberedRow } from './listing-rows.ts';
import { say } from './slip-words.ts';

export interface Slip {
  /** Counts from 1. */
  readonly row: number;
  readonly lineNumber: number;
  /** The offset in the row's text. */
  readonly from: number;
  /** Whether the line fails whenever that place is reached. */
  readonly isCertain: boolean;
  readonly text: Phrase;
}

interface Finding extends Pick<Slip, 'isCertain' | 'text'> {
  /** The index in the line's bytes. */
  readonly at: number;
  /** A variable is named once, where it is first met. */
  readonly variable?: string;
}

const LOOKALIKES: Readonly<Record<string, readonly string[]>> = {
  O: ['0'],
  o: ['0'],
  I: ['1'],
  l: ['1', 'I'],
  0: ['O'],
  1: ['I'],
};
/** The search for a lookalike reads a line many times, so only the first slips get it. */
const MOST_SEARCHED = 200;

const nameOf = ({ name, isArray }: VariableUse): string => (isArray ? `${name}()` : name);
const inLetters = (name: string): string => name.replaceAll('0', 'O').replaceAll('1', 'I');

/** What all of a program has, against which each line is held. */
class Outline {
  private readonly targets: Targets<StoredLine & { part: number }>;
  private readonly uses = { read: new Set<string>(), set: new Set<string>(), dimensioned: new Set<string>() };
  private readonly counters = new Set<string>();
  /** A program that loads another may leave lines and variables to that one. */
  private readonly isPartial: boolean;

  constructor(lines: readonly StoredLine[]) {
    this.targets = new Targets(lines.map(({ number, body }) => ({ number, body, part: 0 })));
    for (const { body } of lines) {
      for (const use of variablesOfLine(body, readable(body))) this.uses[use.role].add(nameOf(use));
      for (const { statement } of readable(body))
        if (statement.kind === 'FOR' && 'name' in statement.counter)
          this.counters.add(statement.counter.name);
    }
    this.isPartial = lines.some(({ body }) =>
      piecesOf(body).some(({ keyword }) => keyword?.name === 'CHAIN'),
    );
  }

  findingsIn(body: Uint8Array): Finding[] {
    const parsed = parseLine(body);
    return [
      ...parsed.flatMap(({ statement, at }) =>
        this.faultsOf(statement, body).map((text) => ({ at, text, isCertain: true })),
      ),
      ...variablesOfLine(body, parsed).flatMap((use) => this.findingOn(use) ?? []),
    ];
  }

  private faultsOf(statement: Statement, body: Uint8Array): Phrase[] {
    if (statement.kind === 'fault') {
      const { error } = statement;
      return [joined([error.title, explanationOf(error)], ': ')];
    }
    if (
      statement.kind === 'NEXT' &&
      'name' in statement.counter &&
      !this.counters.has(statement.counter.name)
    )
      return [say.noFor(statement.counter.name)];
    if (statement.kind === 'GPRINT' && statement.operands[0]?.kind === 'text') {
      const { start, end } = statement.operands[0];
      return /^[\dA-F]*$/.test(String.fromCharCode(...body.subarray(start, end))) ? [] : [say.notHex()];
    }
    if (statement.kind === 'LLIST') return [];
    const takesZero = statement.kind === 'RESTORE' || statement.kind === 'ON ERROR';
    return targetsOf(statement).flatMap((target) => this.faultOfJump(target, body, takesZero) ?? []);
  }

  private faultOfJump(
    target: Expression | undefined,
    body: Uint8Array,
    takesZero: boolean,
  ): Phrase | undefined {
    if (target?.kind === 'text') {
      const label = String.fromCharCode(...body.subarray(target.start, target.end));
      return this.targets.lookUp(label) ? undefined : say.noLabel(label);
    }
    if (target?.kind !== 'number' || (takesZero && target.value === 0)) return undefined;
    return this.targets.lookUp(Math.trunc(target.value)) ? undefined : say.noLine(String(target.value));
  }

  private findingOn(use: VariableUse): Finding | undefined {
    const { name, isArray, role, at } = use;
    const { read, set, dimensioned } = this.uses;
    const variable = nameOf(use);
    if (name.startsWith('@') || role === 'dimensioned' || this.isPartial) return undefined;
    const found = (text: Phrase): Finding => ({ at, text, variable, isCertain: false });
    if (isArray) return dimensioned.has(variable) ? undefined : found(say.noDim(variable));
    if (role === 'set') {
      const twin = !read.has(name) && [...read].find((other) => inLetters(other) === inLetters(name));
      return twin ? found(say.neverRead(name, twin)) : undefined;
    }
    const isSetByNumber = isFixedName(name) && set.has(name.endsWith('$') ? '@$()' : '@()');
    return set.has(name) || isSetByNumber ? undefined : found(say.neverSet(name));
  }
}

/** A line's statements, with those after a mistake, so that one slip does not hide what the line sets. */
function readable(body: Uint8Array): ParsedStatement[] {
  const parsed = parseLine(body);
  const last = parsed.at(-1);
  if (last?.statement.kind !== 'fault') return parsed;
  const colon = piecesOf(body).find(
    ({ at, code, isLiteral }) => at >= last.at && code === 0x3a && !isLiteral,
  );
  return colon ? [...parsed, ...readable(body.subarray(colon.at + 1))] : parsed;
}

const hasFault = (body: Uint8Array): boolean => parseLine(body).at(-1)?.statement.kind === 'fault';

const keywordsIn = (body: Uint8Array): number => piecesOf(body).filter(({ keyword }) => keyword).length;

/** The one lookalike, or run of them, whose exchange leaves the line with fewer slips. */
function lookalikeIn(
  outline: Outline,
  { text, line }: NumberedRow,
  found: readonly Finding[],
): Phrase | undefined {
  let best: { count: number; hint: Phrase } | undefined;
  for (const { 0: wrong, index } of [...text.matchAll(/[OoIl01]/g), ...text.matchAll(/[OoIl]{2,}/g)]) {
    const rights = LOOKALIKES[wrong] ?? [Array.from(wrong, (char) => LOOKALIKES[char]?.[0]).join('')];
    for (const right of rights) {
      const mended = readListedLine(text.slice(0, index) + right + text.slice(index + wrong.length), true);
      if (mended?.number !== line.number || hasFault(mended.body)) continue;
      // The outline lacks what a faulty line sets, so a keyword that comes to light is proof enough.
      const showsKeyword = hasFault(line.body) && keywordsIn(mended.body) > keywordsIn(line.body);
      const count = showsKeyword ? 0 : outline.findingsIn(mended.body).length;
      if (count < (best?.count ?? found.length))
        best = { count, hint: say.lookalike(wrong, right, wordAround(text, index, wrong, right)) };
    }
  }
  return best?.hint;
}

function wordAround(text: string, index: number, wrong: string, right: string): string {
  const before = /[\w$]{1,8}$|[\w$]{1,8}[-+*/= ]$/.exec(text.slice(0, index))?.[0] ?? '';
  return before + right + (/^[\w$]{0,8}/.exec(text.slice(index + wrong.length))?.[0] ?? '');
}

/**
 * The NEXTs whose loop has surely ended further up: it was closed with no IF before that NEXT, and no jump leads
 * from inside it to below.
 */
function strayNexts(lines: readonly NumberedRow[]): Slip[] {
  const loops = new Map<string, { closedAt?: number; farthest: number }>();
  const slips: Slip[] = [];
  for (const { row, line } of lines) {
    let isConditional = false;
    for (const { statement, at } of readable(line.body)) {
      isConditional ||= statement.kind === 'IF';
      const isCall = statement.kind === 'GOSUB' || (statement.kind === 'ON' && statement.isCall);
      for (const target of statement.kind === 'RESTORE' ? [] : targetsOf(statement)) {
        const reach = target?.kind === 'number' ? (isCall ? 0 : target.value) : Infinity;
        for (const loop of loops.values())
          if (loop.closedAt === undefined) loop.farthest = Math.max(loop.farthest, reach);
      }
      if (!('counter' in statement) || !('name' in statement.counter)) continue;
      const { name } = statement.counter;
      const loop = loops.get(name);
      if (statement.kind === 'FOR') loops.set(name, { farthest: 0 });
      else if (loop?.closedAt !== undefined && loop.farthest <= loop.closedAt) {
        const from = line.textAt + (line.places[at] ?? 0);
        slips.push({
          row,
          lineNumber: line.number,
          from,
          isCertain: false,
          text: say.loopEnded(name, String(loop.closedAt)),
        });
        loops.delete(name);
      } else if (loop && !isConditional) loop.closedAt ??= line.number;
    }
  }
  return slips;
}

function slipsOfLines(lines: readonly NumberedRow[]): Slip[] {
  const outline = new Outline(lines.map(({ line }) => line));
  const named = new Set<string | undefined>();
  const slips: Slip[] = [];
  for (const row of lines) {
    const { body, places, textAt } = row.line;
    const all = outline.findingsIn(body);
    const fresh = all.filter(({ variable }) => !variable || (!named.has(variable) && named.add(variable)));
    const isSearched = fresh.length > 0 && slips.length < MOST_SEARCHED;
    const lookalike = isSearched ? lookalikeIn(outline, row, all) : undefined;
    for (const [index, { at, isCertain, text }] of fresh.entries()) {
      const from = textAt + (places[at] ?? row.text.length);
      slips.push({
        row: row.row,
        lineNumber: row.line.number,
        from,
        isCertain,
        text: index === 0 && lookalike ? joined([text, lookalike], ' ') : text,
      });
    }
  }
  return slips;
}

/**
 * It takes any plain text, even one that the machine would refuse.
 * @param joinRows Makes lines of the rows, once their numbers are mended.
 */
export function slipsIn(text: string, joinRows = (mended: string): string => mended): Slip[] {
  const ofNumbers: Slip[] = [];
  const rows = text.split('\n').map((row, index) => {
    const slip = mistypedNumberIn(row);
    if (slip)
      ofNumbers.push({
        row: index + 1,
        lineNumber: Number(slip.meant),
        from: 0,
        isCertain: true,
        text: say.number(slip.typed),
      });
    return slip?.row ?? row;
  });
  const lines = numberedRowsOf(joinRows(rows.join('\n')));
  return [...ofNumbers, ...slipsOfLines(lines), ...strayNexts(lines)].sort(
    (a, b) => a.lineNumber - b.lineNumber,
  );
}
