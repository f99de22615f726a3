/** What BASIC says beside the device: which keys work now, and what went wrong. */
import type { Notice } from '../../../machine/guide.ts';
import type { Language } from '../../../machine/catalogue.ts';
import { inLanguage } from '../../../machine/phrase.ts';
import { explanationOf } from '../errors.ts';
import type { ConsoleMode } from '../memory/system.ts';
import type { Fault, Halt } from '../run/halt.ts';
import type { Runtime } from '../run/runtime.ts';
import { listedPiece, piecesOf } from '../text/pieces.ts';
import { DEF_KEYWORDS } from './input-line.ts';
import { titleOf } from './views.ts';
import { wordsIn, type BasicWords } from '../words.ts';

type Hint = keyof BasicWords['hints'];

const PLACE_MARK = '▸';

/** The error in words, and below it the line with the place marked. */
export function describe(fault: Fault, language: Language): string {
  const { error, line, body, at } = fault;
  const pieces = piecesOf(body);
  const listed = pieces
    .map(listedPiece)
    .toSpliced(pieces.filter((piece) => piece.at < at).length, 0, PLACE_MARK);
  const place = body.length > 0 ? `\n${line ? `${line.number} ` : ''}${listed.join('').trimEnd()}` : '';
  return `${titleOf(fault)}: ${inLanguage(explanationOf(error), language)}${place}`;
}

function noticeFor(view: Halt | undefined, language: Language): Notice | undefined {
  if (view?.kind === 'erased') return { tone: 'info', text: wordsIn(language).notices.erased };
  if (view?.kind !== 'error') return undefined;
  return { tone: 'error', text: `${describe(view, language)}\n${wordsIn(language).notices.howToClear}` };
}

function tell({ device: { guide, settings }, workArea }: Runtime, hint: Hint | undefined, view?: Halt): void {
  const notice = noticeFor(view, settings.language);
  guide.hint = hint ? wordsIn(settings.language).hints[hint] : '';
  guide.defLabels = DEF_KEYWORDS;
  guide.labels = workArea.reserve.texts;
  if (guide.notice?.text !== notice?.text) guide.notice = notice;
}

export function guideRunning({ device: { guide, settings } }: Runtime): void {
  guide.hint = wordsIn(settings.language).hints.running;
  guide.notice = undefined;
}

export function guideInput(runtime: Runtime, fault?: Fault): void {
  tell(runtime, fault ? undefined : 'asking', fault);
}

interface ConsoleState {
  readonly mode: ConsoleMode;
  readonly view: Halt;
  readonly isTyping: boolean;
  readonly awaitsEnter: boolean;
}

function hintFor(
  { workArea, machineCode }: Runtime,
  { mode, view, isTyping, awaitsEnter }: ConsoleState,
): Hint | undefined {
  if (isTyping) return 'typing';
  if (view.kind === 'error') return view.line || view.body.length === 0 ? undefined : 'entryError';
  if (awaitsEnter) return 'waiting';
  if (view.kind === 'shown' && machineCode.isStopped) return 'codeStopped';
  if (view.kind === 'break' || view.kind === 'traced') return 'stopped';
  if (view.kind === 'result' || view.kind === 'listed') return view.kind;
  return workArea.system.isLocked && mode === 'RUN' ? 'locked' : mode;
}

export function guideConsole(runtime: Runtime, state: ConsoleState): void {
  const hasNothingBack = state.view.kind === 'erased' && !runtime.work.steps.canUndo;
  // A program that only waits for ENTER is still running.
  if (!state.awaitsEnter) runtime.device.guide.loupe = undefined;
  tell(runtime, hintFor(runtime, state), hasNothingBack ? undefined : state.view);
}
