/** The turtle's language in the editor. */
import { formatSquare } from '../../programs/turtle/drawing.ts';
import { COMMAND_NAMES } from '../../programs/turtle/language/commands.ts';
import { Scanner, type Hides } from '../../programs/turtle/language/scanner.ts';
import { formIn, nameIn, translated } from '../../programs/turtle/language/spelling.ts';
import type { Stretch } from '../../programs/turtle/language/syntax.ts';
import { linesOf, MAX_SCRIPT_CHARACTERS, scriptOf } from '../../programs/turtle/script.ts';
import { survey } from '../../programs/turtle/survey.ts';
import { rangeOf, type Span, type Subject } from '../editor/subject.ts';
import { exampleFor, styleOf } from './colouring.ts';
import type { Studio } from './studio.ts';
import { turtleWords, words } from './words.ts';

/** Longer than any word, and short enough to keep a very long line quick. */
const TOKEN_CHARACTERS = 100;

const spanOf = ({ line, from, to }: Stretch): Span => ({ row: line.number, from, to });

function tokenIn(stream: Parameters<Subject['token']>[0], isProcedure: Hides): ReturnType<Subject['token']> {
  if (stream.eatWhile(/[\s,]/)) return null;
  // The scanner takes a semicolon at the very start for a comment, so it is given something before one that is not.
  const lead = stream.string.slice(0, stream.pos).trim() && stream.peek() === ';' ? ',' : '';
  const text = lead + stream.string.slice(stream.pos, stream.pos + TOKEN_CHARACTERS);
  const lexeme = new Scanner({ text, number: 0 }, isProcedure).take();
  if (lexeme.kind === 'end') {
    stream.skipToEnd();
    return 'comment';
  }
  stream.pos += Math.max(1, lexeme.to - lead.length);
  return styleOf(lexeme);
}

const mistakes: Subject['mistakes'] = (doc) => {
  if (doc.length > MAX_SCRIPT_CHARACTERS)
    return [
      {
        ...rangeOf(doc, { row: 1 }),
        severity: 'error',
        message: turtleWords().tooLong(MAX_SCRIPT_CHARACTERS),
      },
    ];
  const lines = [...linesOf(doc.toString())];
  const script = scriptOf(lines);
  const title = script.hasFloor
    ? lines.slice(0, (script.lines[0]?.number ?? 1) - 1).filter(({ text }) => /^ *[^#;\s]/.test(text))
    : [];
  return [
    ...survey(script).faults.map(({ at, describe }) => ({
      ...rangeOf(doc, spanOf(at)),
      severity: 'error' as const,
      message: describe(turtleWords()),
    })),
    ...title.slice(-1).map(({ number }) => ({
      ...rangeOf(doc, { row: number }),
      severity: 'info' as const,
      message: words().titleAbove,
    })),
  ];
};

/** The text of one task, or without a place that of the free drawing. */
export function turtleSubject(studio: Studio, place: string | undefined): Subject {
  const { turtle } = studio;
  const { runner } = turtle;
  const document = place === undefined ? turtle.freeDrawing : turtle.workbook.documentAt(place);
  const read = (): string => document.book.source;
  return {
    folder: document.folder,
    showsRowNumbers: true,
    example: () => translated(turtleWords(), exampleFor(place)),
    token: (stream) => tokenIn(stream, (name) => turtle.book.procedures.has(name)),
    completions: () => [
      ...COMMAND_NAMES.map((name) => ({
        label: nameIn(turtleWords(), name),
        detail: formIn(turtleWords(), name),
      })),
      ...Array.from(turtle.book.procedures.keys(), (label) => ({ label })),
    ],
    mistakes,

    revision: read,
    read,
    write: (text, replaces) => turtle.edit(text, replaces),

    isRunning: () => studio.isBusy,
    isPaused: () => runner.isPaused,
    run: () => studio.run(),
    step: () => studio.step(),
    stop: () => studio.stop(),
    setBreakpoints(_, rows) {
      runner.breakpoints.clear();
      for (const row of rows) runner.breakpoints.add(row);
    },
    current: () => turtle.marked && spanOf(turtle.marked),
    state() {
      const { drawing } = turtle.book;
      const pose = drawing
        ? [
            [words().position, formatSquare(drawing.pose)],
            [words().direction, drawing.pose.direction],
          ]
        : [];
      return [...pose, ...turtle.values].map(([name, value]) => ({
        name: String(name),
        value: String(value),
      }));
    },
  };
}
