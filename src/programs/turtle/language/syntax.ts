/** The syntax tree of the turtle's language. It knows neither a floor nor a machine. */
import type { CommandName } from './commands.ts';

export interface ScriptLine {
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
}

/** Some characters of a line, counted from 0. */
export interface Stretch {
  readonly line: ScriptLine;
  readonly from: number;
  readonly to: number;
}

export type TurtleArithmetic = '+' | '-' | '*' | '/';
export type TurtleComparison = '=' | '<' | '>' | '<=' | '>=' | '<>';

export type Sum =
  | number
  | { readonly kind: 'variable'; readonly name: string }
  | { readonly kind: 'REPCOUNT' }
  | { readonly kind: 'RANDOM'; readonly choices: Sum }
  | {
      readonly kind: 'operation';
      readonly operator: TurtleArithmetic;
      readonly left: Sum;
      readonly right: Sum;
    };

export type Test =
  | { readonly kind: 'WALL' | 'MARKED' }
  | { readonly kind: 'NOT'; readonly test: Test }
  | {
      readonly kind: 'comparison';
      readonly operator: TurtleComparison;
      readonly left: Sum;
      readonly right: Sum;
    };

/** The words that only stand within an instruction, or give it a shape of its own. */
type Grammar = 'REPEAT' | 'WHILE' | 'IF' | 'IFELSE' | 'ELSE' | 'TO' | 'END' | 'MAKE' | 'STOP';
type Operand = 'REPCOUNT' | 'RANDOM' | 'NOT' | 'WALL' | 'MARKED';

/** `at` is the instruction without its body. */
interface Node<Kind> {
  readonly kind: Kind;
  readonly at: Stretch;
}

export interface Primitive extends Node<Exclude<CommandName, Grammar | Operand>> {
  readonly values: readonly Sum[];
}

export interface Call extends Node<'call'> {
  readonly name: string;
  readonly values: readonly Sum[];
}

export interface Assignment extends Node<'MAKE'> {
  readonly name: string;
  readonly value: Sum;
}

export interface StopInstruction extends Node<'STOP'> {
  /** Whether its `~` stands right behind it. */
  readonly isAnswered: boolean;
}

export interface Repeat extends Node<'REPEAT'> {
  readonly count: Sum;
  readonly body: BracketedBody;
}

export interface While extends Node<'WHILE'> {
  readonly test: Test;
  readonly body: BracketedBody;
}

export interface Branch extends Node<'IF'> {
  readonly test: Test;
  readonly body: BracketedBody;
  readonly otherwise?: BracketedBody;
  /** For IFELSE, whose second brackets follow with no word between. */
  readonly needsOtherwise?: boolean;
}

export interface Procedure extends Node<'TO'> {
  readonly name: string;
  readonly parameters: readonly string[];
  readonly body: BracketedBody;
  readonly end: Stretch;
}

export type TurtleInstruction =
  Primitive | Call | Assignment | StopInstruction | Repeat | While | Branch | Procedure;
export type BracketedBody = readonly TurtleInstruction[];
export type Procedures = ReadonlyMap<string, Procedure>;

/** How many instructions of a block pass a test: those in brackets too, but none inside a procedure. */
export function countIn(block: BracketedBody, passes: (instruction: TurtleInstruction) => boolean): number {
  let count = 0;
  for (const instruction of block) {
    if (passes(instruction)) count++;
    if ('body' in instruction && instruction.kind !== 'TO') count += countIn(instruction.body, passes);
    if (instruction.kind === 'IF') count += countIn(instruction.otherwise ?? [], passes);
  }
  return count;
}

export function textAt({ line, from, to }: Stretch): string {
  return line.text.slice(from, to);
}

export function wholeOf(line: ScriptLine): Stretch {
  return { line, from: 0, to: line.text.length };
}
