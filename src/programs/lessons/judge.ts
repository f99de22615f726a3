/** Says whether a program does what its lesson asks, and if not, what it did instead. */
import { parseListing } from '../../formats/listing.ts';
import { joined, Refusal, type Phrase } from '../../machine/phrase.ts';
import type { Slices } from '../../machine/slices.ts';
import { splitImage } from '../basic/text/image.ts';
import { piecesOf } from '../basic/text/pieces.ts';
import type { BasicLesson, LessonTry } from './course.ts';
import { explainError } from './errors.ts';
import { shortcomingOf } from './expectations.ts';
import { trialRunsOf, type Doings, type TrialRun } from './trial-run.ts';
import { say } from './words.ts';

/** In characters. A program is compiled in one go, which must not hold the page. */
const LONGEST_PROGRAM = 4000;
/** What a player might press in a game. */
const GAME_KEYS = ['SPACE', '4', '6', '8', '2', '1', 'SPACE', 'ENTER'];

export interface Judgement {
  /** Its statements, without remarks and END. */
  readonly size: number;
  readonly flaw: Phrase | undefined;
}

function wordsUsedIn(image: Uint8Array): Set<string> {
  const pieces = splitImage(image).flatMap(({ body }) => piecesOf(body));
  return new Set(
    pieces
      .filter(({ isLiteral }) => !isLiteral)
      .map(({ keyword, code }) => keyword?.name ?? String.fromCharCode(code)),
  );
}

/** A statement begins each line and follows each colon, so that an IF and its outcome count once. */
function sizeOf(image: Uint8Array): number {
  const starts = splitImage(image).flatMap(({ body }) => {
    const pieces = piecesOf(body);
    return pieces.filter((_, index) => {
      const before = pieces[index - 1];
      return !before || (!before.isLiteral && before.code === ':'.charCodeAt(0));
    });
  });
  return starts.filter(({ keyword }) => keyword?.name !== 'REM' && keyword?.name !== 'END').length;
}

const faultOf = ({ end }: Doings): Phrase | undefined =>
  end.state === 'failed' ? explainError(end) : undefined;

/** A game is anyone's own. It only has to run, and to ask its player or go otherwise when keys are pressed. */
function* flawInGame(image: Uint8Array, answers: readonly string[]): Slices<Phrase | undefined> {
  const courses = new Set<string>();
  let hasAsked = false;
  for (const inputs of [{ typed: answers, keys: GAME_KEYS }, { typed: answers.toReversed() }]) {
    // A new machine has the same chance again.
    const doings = yield* trialRunsOf(image)(inputs);
    if (faultOf(doings)) return faultOf(doings);
    hasAsked ||= doings.asked > 0;
    courses.add(JSON.stringify([doings.texts, doings.pictures, doings.beeps]));
  }
  return hasAsked || courses.size > 1 ? undefined : say.flaws.noPlayer();
}

function* flawIn(run: TrialRun, wanted: LessonTry): Slices<Phrase | undefined> {
  const { given = [], typed = [], keys = [] } = wanted;
  const doings = yield* run(wanted);
  const fault = faultOf(doings);
  if (fault) return fault;
  if (doings.asked < typed.length) return say.flaws.asksTooLittle(typed.length);
  const shortcoming = shortcomingOf(doings, wanted);
  if (shortcoming && doings.end.state === 'asking') return say.flaws.asksTooMuch();
  const inputs = [...given, ...typed, ...keys].join(', ');
  return shortcoming && (inputs ? joined([say.flaws.triedWith(inputs), shortcoming], ' ') : shortcoming);
}

function* flawOf({ tries, uses }: BasicLesson, image: Uint8Array): Slices<Phrase | undefined> {
  yield;
  let run: TrialRun | undefined;
  for (const wanted of tries) {
    const flaw = yield* wanted.plays
      ? flawInGame(image, wanted.plays)
      : flawIn((run ??= trialRunsOf(image)), wanted);
    if (flaw) return flaw;
  }
  const lacking = uses.find((word) => !wordsUsedIn(image).has(word));
  return lacking === undefined ? undefined : say.flaws.lacks(lacking);
}

export function* judging(lesson: BasicLesson, listing: string): Slices<Judgement> {
  if (listing.length > LONGEST_PROGRAM) return { size: 0, flaw: say.flaws.tooLong(LONGEST_PROGRAM) };
  try {
    const image = parseListing(listing);
    const size = sizeOf(image);
    return { size, flaw: size > 0 ? yield* flawOf(lesson, image) : say.flaws.empty() };
  } catch (error) {
    if (error instanceof Refusal) return { size: 0, flaw: error.phrase };
    throw error;
  }
}
