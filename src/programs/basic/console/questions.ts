/** Puts INPUT's questions. */
import { CELL_COLUMNS, LCD_COLUMNS } from '../../../machine/lcd.ts';
import { isControl, type Stroke } from '../../../machine/strokes.ts';
import type { Task } from '../../../machine/task.ts';
import { asBasicError, ERROR, fail } from '../errors.ts';
import { isTextName } from '../memory/names.ts';
import { storeAnswer } from '../run/actions/variables.ts';
import { typedFault, type Fault } from '../run/halt.ts';
import type { InputQuestion, Sequel } from '../run/outcome.ts';
import type { Runtime } from '../run/runtime.ts';
import { typedBody } from '../text/typed.ts';
import { say } from '../words.ts';
import { guideInput } from './guidance.ts';
import { InputLine, startsLine } from './input-line.ts';
import { recalledAt } from './recall.ts';
import { textOf } from './views.ts';

/** Gives the stroke that ends the answer. Only the cells that it needs are written, so the rest of the LCD stays. */
function* readAnswer(
  runtime: Runtime,
  { prompt, keepsPrompt }: InputQuestion,
  input: InputLine,
): Task<Stroke> {
  const { lcd } = runtime.device;
  const column = runtime.screen.begin();
  const lead = keepsPrompt ? prompt : '';
  const room = Math.max(1, Math.floor((LCD_COLUMNS - column) / CELL_COLUMNS));
  for (let cells = prompt.length + 1, last: Stroke | undefined; ;) {
    cells = Math.min(room, Math.max(cells, lead.length + input.text.length + 1));
    if (input.isEmpty && !keepsPrompt) lcd.print(column, prompt.padEnd(cells));
    else if (last) lcd.print(column, (lead + input.text).slice(-cells).padEnd(cells));
    else input.draw({ prompt: lead, column, cells });
    if (last) return last;
    guideInput(runtime);
    const stroke = yield* input.nextStroke();
    if (
      stroke &&
      (isControl(stroke, 'ENTER') || leaves(runtime, stroke) || input.apply(stroke) === 'entered')
    )
      last = stroke;
  }
}

/** Whether a stroke gives the program up, for the console to act on. */
function leaves({ workArea }: Runtime, stroke: Stroke): boolean {
  const { isLocked } = workArea.system;
  return (
    startsLine(stroke) || isControl(stroke, 'CA', 'UP') || (!isLocked && isControl(stroke, 'MODE', 'RESERVE'))
  );
}

/** Gives the stroke that clears the error. The arrows keep the answer, for mending it just after a failed operation. */
function* showUntilCleared(runtime: Runtime, fault: Fault, input: InputLine): Task<Stroke> {
  const [operationEnd] = runtime.workArea.operationEnd;
  runtime.device.lcd.show(textOf(fault));
  let stroke: Stroke | undefined;
  do guideInput(runtime, fault);
  while (!isControl((stroke = yield* input.nextStroke()), 'CL', 'CA', 'UP', 'LEFT', 'RIGHT'));
  if (isControl(stroke, 'CL', 'CA')) input.editor.set('');
  else if (operationEnd) input.editor.set(...recalledAt(typedBody(input.text), operationEnd));
  else input.editor.set(input.editor.typedUnits);
  runtime.device.lcd.clear();
  return stroke as Stroke;
}

export class Questioner {
  /** Set while INPUT waits. */
  asking: { readonly prompt: string; readonly fault?: Fault } | undefined;

  constructor(private readonly runtime: Runtime) {}

  /**
   * Asks until the answer will do. An empty or blank one keeps the variable, and skips the rest of the line. A cursor
   * that is held stays where the prompt began.
   */
  *ask(question: InputQuestion): Task<Sequel> {
    const { runtime } = this;
    const { prompt, cell } = question;
    const input = new InputLine(runtime);
    runtime.keys.setBusy(false);
    try {
      for (;;) {
        this.asking = { prompt };
        const stroke = yield* readAnswer(runtime, question, input);
        const { text } = input;
        runtime.flow.unansweredAt = undefined;
        if (leaves(runtime, stroke)) return { kind: 'left', stroke, typed: text };
        if (!text.trim()) return question.lineEnd;
        runtime.workArea.operationEnd[0] = 0;
        try {
          if (isTextName(cell.name) && text.includes('"')) fail(ERROR.syntax, say.why.noQuotes());
          return storeAnswer(runtime, cell, text);
        } catch (error) {
          const fault = typedFault(asBasicError(error));
          this.asking = { prompt, fault };
          const clearing = yield* showUntilCleared(runtime, fault, input);
          if (leaves(runtime, clearing)) return { kind: 'left', stroke: clearing, typed: '' };
        }
      }
    } finally {
      this.asking = runtime.device.guide.notice = undefined;
      runtime.keys.setBusy(true);
    }
  }
}
