/** BASIC in the editor. */
import type { Diagnostic } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import {
  ListingRefusal,
  MAX_LISTING_CHARACTERS,
  parseListing,
  readListingText,
  type Listing,
} from '../../formats/listing.ts';
import { renumber } from '../../formats/renumber.ts';
import { slipsIn } from '../../formats/slips.ts';
import { unwrapText } from '../../formats/text.ts';
import { joinWrapped } from '../../formats/wrapped-listing.ts';
import { orRefusal, Refusal, type Phrase } from '../../machine/phrase.ts';
import type { Basic } from '../../programs/basic/basic.ts';
import type { ShownVariable } from '../../programs/basic/console/debugger.ts';
import { fittingImage } from '../../programs/basic/memory/work-area.ts';
import { KEYWORDS } from '../../programs/basic/text/keywords.ts';
import { matchKeyword } from '../../programs/basic/text/tokenise.ts';
import { rangeOf, type Renumbering, type Span, type Subject, type Watched } from '../editor/subject.ts';
import { worded } from '../language.ts';
import { joinsOf, noteJoins, programText, requireStoredText } from './program-text.ts';
import { words } from './editor-words.ts';

const SHOWN_ELEMENTS = 300;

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

const listings = new WeakMap<Text, Listing | Refusal>();

function listingOf(doc: Text): Listing | Refusal {
  const listing = listings.get(doc) ?? orRefusal(() => readListingText(doc.toString()));
  listings.set(doc, listing);
  return listing;
}

/** The rows of the program's lines, in the machine's order. */
function linesOf(doc: Text): Listing['lines'] {
  const listing = listingOf(doc);
  return listing instanceof Refusal ? [] : listing.lines;
}

function markOf(doc: Text, span: Span, severity: Diagnostic['severity'], text: Phrase | string): Diagnostic {
  return { ...rangeOf(doc, span), severity, message: worded(text) };
}

/** Rows that are left out, or the one that keeps the text from being stored. */
function flawsOfText(basic: Basic, doc: Text): Diagnostic[] {
  const listing = listingOf(doc);
  const refusal =
    listing instanceof Refusal ? listing : orRefusal(() => fittingImage(listing.image, basic.room));
  if (!(refusal instanceof Refusal))
    return (listing as Listing).notices.map(({ row, text }) => markOf(doc, { row }, 'warning', text));
  const row = refusal instanceof ListingRefusal ? refusal.row : doc.lines;
  return [markOf(doc, { row }, 'error', words().notStored(worded(refusal.phrase)))];
}

function slipsOfText(doc: Text): Diagnostic[] {
  const checked = doc.length > MAX_LISTING_CHARACTERS ? '' : doc.toString();
  return slipsIn(checked).map(({ row, from, text, isCertain }) =>
    markOf(doc, { row, from }, isCertain ? 'error' : 'warning', text),
  );
}

function joinsOfText(basic: Basic, doc: Text): Diagnostic[] {
  const joins = joinsOf(basic);
  return doc
    .toJSON()
    .flatMap((text, index) =>
      (joins.get(text) ?? []).map((from) =>
        markOf(doc, { row: index + 1, from, to: from }, 'info', words().joined),
      ),
    );
}

/** Of a long array, only the elements that hold something. */
function watched({ name, values }: ShownVariable): Watched {
  const bounds = /\((.*)\)/.exec(name)?.[1]?.split(',');
  if (!bounds) return { name, value: values[0] ?? '' };
  const columns = Number(bounds.at(-1)) + 1;
  const subscript = (index: number): string =>
    bounds.length > 1 ? `(${Math.floor(index / columns)},${index % columns})` : `(${index})`;
  const used = values.flatMap((value, index) =>
    values.length > SHOWN_ELEMENTS && (value === '0' || value === '""')
      ? []
      : [[subscript(index), value] as const],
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

function renumbering(basic: Basic, listing: string): Renumbering {
  const { text, hidden, dangling } = renumber(listing);
  fittingImage(parseListing(text), basic.room);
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
    completions: () => KEYWORDS.filter(({ kind }) => kind !== 'serial').map(({ name }) => ({ label: name })),
    mistakes: (doc) => [...flawsOfText(basic, doc), ...slipsOfText(doc), ...joinsOfText(basic, doc)],
    pasted(text) {
      const listing = joinWrapped(unwrapText(text));
      if (listing) noteJoins(basic, listing);
      return listing?.text ?? text;
    },

    revision: () => `${basic.programRevision} ${basic.work.draft?.text}`,
    read: () => programText(basic),
    write(text, replaces) {
      // A refused text is kept, and its flaw is marked.
      orRefusal(() => basic.edit(text, parseListing, replaces));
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
      for (const row of rows) tool.breakpoints.add(linesOf(doc).findIndex((line) => line.row === row));
    },
    current(doc) {
      const { currentLine } = tool;
      const row = currentLine && linesOf(doc)[currentLine.index]?.row;
      return row ? { row } : undefined;
    },
    state: () => tool.variables.map(watched),
    size: () => ({ bytes: basic.hasProgram ? basic.image.length : 0, room: basic.room }),
    renumber: (text) => renumbering(basic, text),
  };
}
