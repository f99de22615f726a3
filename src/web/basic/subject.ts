/** BASIC in the editor. */
import type { Diagnostic } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import { readListedLine } from '../../formats/listing-line.ts';
import { ListingRefusal, parseListing, readListingText } from '../../formats/listing.ts';
import { renumber } from '../../formats/renumber.ts';
import { Refusal, inLanguage } from '../../machine/phrase.ts';
import type { Basic } from '../../programs/basic/basic.ts';
import type { ShownVariable } from '../../programs/basic/console/debugger.ts';
import { fittingImage } from '../../programs/basic/memory/work-area.ts';
import { KEYWORDS } from '../../programs/basic/text/keywords.ts';
import { matchKeyword } from '../../programs/basic/text/tokenise.ts';
import { rangeOf, type Renumbering, type Subject, type Watched } from '../editor/subject.ts';
import { language } from '../language.ts';
import { hasProgram, programText, requireStoredText } from './program-text.ts';
import { words } from './editor-words.ts';

const SHOWN_ELEMENTS = 300;

const lineNumberIn = (row: string): number => parseInt(row, 10);

const token: Subject['token'] = (stream) => {
  if (stream.match(/^"[^"]*"?/)) return 'string';
  if (stream.match(/^'.*/)) return 'comment';
  if (stream.match(/^(\d*\.?\d+|&[\dA-F]+)/i)) return 'number';
  const match = matchKeyword(stream.string.toUpperCase(), stream.pos);
  stream.pos = match?.end ?? stream.pos + 1;
  if (match?.keyword.name !== 'REM') return match ? 'keyword' : null;
  stream.skipToEnd();
  return 'comment';
};

/** Rows that are left out, or the one that keeps the text from being stored. */
function flawsOfText(basic: Basic, doc: Text): Diagnostic[] {
  try {
    const { image, notices } = readListingText(doc.toString());
    fittingImage(image, basic.room);
    return notices.map(({ row, text }) => ({
      ...rangeOf(doc, { row }),
      severity: 'warning',
      message: inLanguage(text, language.peek()),
    }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const row = error instanceof ListingRefusal ? error.row : doc.lines;
    return [
      {
        ...rangeOf(doc, { row }),
        severity: 'error',
        message: words().notStored(inLanguage(error.phrase, language.peek())),
      },
    ];
  }
}

function flawsOfLines(basic: Basic, doc: Text): Diagnostic[] {
  return doc.toJSON().flatMap((text, index) => {
    const line = readListedLine(text);
    const flaw = line?.body.length ? basic.debugger.check(line.body) : undefined;
    if (!line || !flaw) return [];
    const from = line.textAt + (line.places[flaw.at] ?? text.length);
    const message = `ERROR ${flaw.code}: ${inLanguage(flaw.text, language.peek())}`;
    return { ...rangeOf(doc, { row: index + 1, from }), severity: 'error', message };
  });
}

/** Of an array, the elements that hold something. */
function watched({ name, values }: ShownVariable): Watched {
  const bounds = /\((.*)\)/.exec(name)?.[1]?.split(',');
  if (!bounds) return { name, value: values[0] ?? '' };
  const columns = Number(bounds.at(-1)) + 1;
  const subscript = (index: number): string =>
    bounds.length > 1 ? `(${Math.floor(index / columns)},${index % columns})` : `(${index})`;
  const used = values.flatMap((value, index) =>
    value === '0' || value === '""' ? [] : [[subscript(index), value] as const],
  );
  const rest = ['…', used.length > SHOWN_ELEMENTS ? words().moreElements : words().blankElements] as const;
  return {
    name,
    value: [
      ...used.slice(0, SHOWN_ELEMENTS),
      ...(Math.min(used.length, SHOWN_ELEMENTS) < values.length ? [rest] : []),
    ],
  };
}

function renumbering(listing: string): Renumbering {
  const { text, hidden, dangling } = renumber(listing);
  const { renumbered: phrases } = words();
  const doubtful = [...new Set([...hidden, ...dangling].map(({ after }) => after))].sort((a, b) => a - b);
  if (doubtful.length === 0) return { text, report: phrases.done };
  const causes = (['hidden', 'dangling'] as const).flatMap((kind) => {
    const lines = { hidden, dangling }[kind].map(({ before }) => before);
    return lines.length > 0 ? phrases[kind](lines.join(', '), lines.length) : [];
  });
  return {
    text,
    report: `${phrases.done} ${phrases.check(doubtful.join(', '), doubtful.length)}`,
    doubt: [...causes, phrases.held].join(' '),
  };
}

export function basicSubject(basic: Basic): Subject {
  const tool = basic.debugger;
  const isPaused = (): boolean =>
    tool.canResume && basic.status.state !== 'running' && basic.status.state !== 'asking';
  return {
    folder: basic.work.document.folder,
    showsRowNumbers: false,
    example: () => '10 FOR I=1 TO 3\n20 PAUSE "HELLO";I\n30 NEXT I',
    token,
    completions: () => KEYWORDS.filter(({ kind }) => kind !== 'foreign').map(({ name }) => ({ label: name })),
    mistakes: (doc) => [...flawsOfText(basic, doc), ...flawsOfLines(basic, doc)],

    revision: () => `${basic.programRevision} ${basic.work.draft?.text}`,
    read: () => programText(basic),
    write(text, replaces) {
      try {
        basic.edit(text, parseListing, replaces);
      } catch (error) {
        // The text is kept, and its flaw is marked.
        if (!(error instanceof Refusal)) throw error;
      }
    },

    isRunning: () => basic.isRunning,
    isPaused,
    run() {
      if (isPaused()) return tool.resume();
      requireStoredText(basic);
      tool.start();
    },
    step() {
      requireStoredText(basic);
      tool.step();
    },
    stop: () => (basic.isRunning ? tool.stop() : tool.abandon()),
    setBreakpoints(doc, rows) {
      tool.breakpoints.clear();
      for (const row of rows) tool.breakpoints.add(lineNumberIn(doc.line(row).text));
    },
    current(doc) {
      const { currentLine } = tool;
      const index =
        currentLine === undefined ? -1 : doc.toJSON().findIndex((row) => lineNumberIn(row) === currentLine);
      return index < 0 ? undefined : { row: index + 1 };
    },
    state: () => tool.variables.map(watched),
    size: () => ({ bytes: hasProgram(basic) ? basic.image.length : 0, room: basic.room }),
    renumber: renumbering,
  };
}
