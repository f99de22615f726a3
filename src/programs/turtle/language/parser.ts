/** The one parser, for keypad, editor, files and terminal. It takes a line at a time. */
import { VOCABULARY } from './commands.ts';
import {
  added,
  opened,
  withBracketClosed,
  withElse,
  withProcedureEnded,
  type Outline,
  type ProcedureHeading,
} from './outline.ts';
import { firstWordOf, quoted, TurtleFault, UnknownWord } from './fault.ts';
import { lacking, Operands } from './operands.ts';
import { Scanner, type Hides, type Lexeme } from './scanner.ts';
import { commandFor, reservedCommandFor, suggestionFor } from './spelling.ts';
import type { Primitive, Call, ScriptLine, Sum } from './syntax.ts';

/** How many procedures, variables or parameters there may be. */
export const MAX_NAMES = 200;
/** Bounds the memory that a program's tree takes. */
const MAX_COMMANDS = 250_000;
const NO_VALUES: readonly Sum[] = [];

/** The procedures that may be called. */
export type Signatures = ReadonlyMap<string, ProcedureHeading>;

export interface Parsed {
  readonly outline: Outline;
  /** Those from before the passage. */
  readonly known: Signatures;
  /** The procedures that this passage defines. Each valid line adds to the same map, since a copy for each TO would be slow. */
  readonly taught: Map<string, ProcedureHeading>;
  /** How many the program has had so far. */
  readonly commands: number;
}

/** Adds a line to what was read before, or throws a `TurtleFault`. */
export function parseLine(line: ScriptLine, before: Parsed, hides: Hides): Parsed {
  return new LineParser(line, before, hides).parse();
}

/** The procedures that a line begins, whatever else is right or wrong with it. */
export function signaturesIn(line: ScriptLine, hides: Hides): ProcedureHeading[] {
  const signatures: ProcedureHeading[] = [];
  for (const scanner = new Scanner(line, hides); !scanner.isAtEnd;) {
    const lexeme = scanner.take();
    if (lexeme.command === 'TO' && scanner.ahead.kind === 'word')
      signatures.push(signatureAfter(lexeme, scanner));
  }
  return signatures;
}

/** The procedures of some lines that may hide a command. Only a reserved word for TO can begin such a one. */
export function hiddenIn(lines: readonly ScriptLine[]): Hides {
  const names = new Set(lines.flatMap((line) => signaturesIn(line, () => true)).map(({ name }) => name));
  return (name) => names.has(name);
}

function signatureAfter(to: Lexeme, scanner: Scanner): ProcedureHeading {
  const name = scanner.take().text;
  const parameters: string[] = [];
  while (scanner.ahead.kind === 'variable') parameters.push(scanner.take().text);
  return { kind: 'TO', name, parameters, at: scanner.since(to) };
}

class LineParser {
  private readonly taughtInLine = new Map<string, ProcedureHeading>();
  private readonly scanner: Scanner;

  constructor(
    line: ScriptLine,
    private readonly before: Parsed,
    hides: Hides,
  ) {
    this.scanner = new Scanner(line, (name) => hides(name) || this.signatureOf(name) !== undefined);
  }

  parse(): Parsed {
    const { scanner } = this;
    const { known, taught } = this.before;
    let { outline, commands } = this.before;
    while (!scanner.isAtEnd) {
      if (++commands > MAX_COMMANDS)
        throw new TurtleFault((words) => words.tooManyCommands(MAX_COMMANDS), scanner.ahead);
      outline = outline.awaitsBracket ? this.bracket(outline) : this.instruction(outline);
    }
    for (const [name, signature] of this.taughtInLine) taught.set(name, signature);
    return { outline, known, taught, commands };
  }

  private signatureOf(name: string): ProcedureHeading | undefined {
    return this.taughtInLine.get(name) ?? this.before.taught.get(name) ?? this.before.known.get(name);
  }

  private procedureNames(): string[] {
    const { known, taught } = this.before;
    return [...new Set([...known.keys(), ...taught.keys(), ...this.taughtInLine.keys()])];
  }

  private bracket({ open }: Outline): Outline {
    if (open && !this.scanner.skips('(', '[')) throw lacking(open.head.at, 'opening', this.scanner.ahead);
    return { open };
  }

  private instruction(outline: Outline): Outline {
    const { scanner } = this;
    if (scanner.sees(')', ']')) return withBracketClosed(outline, scanner.take());
    const word = scanner.take();
    const operands = new Operands(scanner, word);
    const kind = word.command;
    switch (kind) {
      case undefined:
        return added(outline, this.call(word, operands));
      case 'REPEAT':
        return opened(outline, { kind, count: operands.argument('n'), at: scanner.since(word) });
      case 'WHILE':
      case 'IF':
        return opened(outline, { kind, test: operands.test(), at: scanner.since(word) });
      case 'IFELSE':
        return opened(outline, {
          kind: 'IF',
          needsOtherwise: true,
          test: operands.test(),
          at: scanner.since(word),
        });
      case 'ELSE':
        return withElse(outline, word);
      case 'TO':
        if (outline.open) throw new TurtleFault((words) => words.onlyOutside(firstWordOf(word)), word);
        return opened(outline, this.signature(word));
      case 'END':
        return withProcedureEnded(outline, word);
      case 'MAKE':
        return added(outline, {
          kind,
          name: this.variable(word),
          value: operands.argument('n'),
          at: scanner.since(word),
        });
      case 'STOP':
        return added(outline, { kind, isAnswered: scanner.skips('~'), at: scanner.since(word) });
      case 'REPCOUNT':
      case 'RANDOM':
        throw new TurtleFault((words) => words.strayNumber(quoted(word), word.from + 1), word);
      case 'NOT':
      case 'WALL':
      case 'MARKED':
        throw new TurtleFault((words) => words.strayTest(firstWordOf(word)), word);
      default:
        if (outline.open?.signature && (kind === 'NEW' || kind === 'UNDO'))
          throw new TurtleFault((words) => words.notInProcedure(firstWordOf(word)), word);
        return added(outline, this.primitive(kind, word, operands));
    }
  }

  private primitive(kind: Primitive['kind'], word: Lexeme, operands: Operands): Primitive {
    const values = VOCABULARY[kind].parameters?.map((parameter) => operands.argument(parameter)) ?? NO_VALUES;
    return { kind, values, at: this.scanner.since(word) };
  }

  private call(word: Lexeme, operands: Operands): Call {
    const signature = word.kind === 'word' && this.signatureOf(word.text);
    if (!signature) throw this.unknown(word);
    const values: Sum[] = [];
    while (operands.seesSum) values.push(operands.argument('n'));
    const call: Call = { kind: 'call', name: signature.name, values, at: this.scanner.since(word) };
    checkCall(call, signature);
    return call;
  }

  private unknown(word: Lexeme): TurtleFault {
    const [text, column, procedures] = [quoted(word), word.from + 1, this.procedureNames()];
    if (word.kind === 'word')
      return new UnknownWord(
        (words) => words.unknownWord(text, column, suggestionFor(words, word.text, procedures)),
        word,
      );
    if (word.text === '-' || word.text === '+')
      return new TurtleFault((words) => words.straySign(text, column), word);
    return new TurtleFault(
      (words) => words[word.kind === 'sign' ? 'notACommand' : 'strayNumber'](text, column),
      word,
    );
  }

  private signature(to: Lexeme): ProcedureHeading {
    const { scanner } = this;
    const name = scanner.ahead;
    if (name.kind !== 'word') throw lacking(to, 'name', name);
    const signature = signatureAfter(to, scanner);
    const { parameters, at } = signature;
    if (scanner.ahead.kind === 'number' || (scanner.sees('_', '-') && !scanner.gap))
      throw new TurtleFault((words) => words.lettersOnly, scanner.ahead);
    const isTaken = reservedCommandFor(to.text) ? reservedCommandFor(name.text) : commandFor(name.text);
    if (isTaken) throw new TurtleFault((words) => words.nameTaken(name.text), name);
    const isOneTooMany = !this.signatureOf(name.text) && this.procedureNames().length >= MAX_NAMES;
    if (isOneTooMany || parameters.length > MAX_NAMES)
      throw new TurtleFault((words) => words.tooManyNames(MAX_NAMES), at);
    const twice = parameters.find((parameter, index) => parameters.indexOf(parameter) < index);
    if (twice) throw new TurtleFault((words) => words.parameterTwice(twice), at);
    this.taughtInLine.set(name.text, signature);
    scanner.rescan();
    return signature;
  }

  private variable(make: Lexeme): string {
    const name = this.scanner.take();
    if (name.kind !== 'variable') throw lacking(make, 'variable', name);
    // As in `MAKE "a" 5` and `MAKE :a = 5`.
    this.scanner.skips('"', '=');
    return name.text;
  }
}

export function checkCall({ name, values, at }: Call, { parameters }: ProcedureHeading): void {
  if (values.length !== parameters.length)
    throw new TurtleFault(
      (words) => words.wrongCount([name, ...parameters].join(' :'), parameters.length, values.length),
      at,
    );
}
