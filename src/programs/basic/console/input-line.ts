/** The line editor with BASIC's shortcuts: DEF for keywords, and the RESERVE texts on the function keys. */
import { FUNCTION_KEYS, keyNamed, type KeyName } from '../../../machine/keys.ts';
import { isBlinkOn, nextBlinkAtMs } from '../../../machine/blink.ts';
import { LineEditor, type EditorView } from '../../../machine/line-editor.ts';
import type { Stroke } from '../../../machine/strokes.ts';
import { strokeBy, type Task } from '../../../machine/task.ts';
import type { Runtime } from '../run/runtime.ts';
import type { KeywordName } from '../text/keywords.ts';

// prettier-ignore
export const DEF_KEYWORDS: Readonly<Partial<Record<KeyName, KeywordName>>> = {
  Q: 'INPUT', W: 'PRINT', E: 'USING', R: 'GOTO', T: 'GOSUB',
  Y: 'RETURN', U: 'CSAVE', I: 'CLOAD', O: 'MERGE', P: 'LIST',
};

/** Whether a stroke is DEF and a label's key. */
export function startsLine(stroke: Stroke): stroke is Stroke & { kind: 'def' } {
  return stroke.kind === 'def' && !DEF_KEYWORDS[stroke.key];
}

export class InputLine {
  readonly editor = new LineEditor();
  private lastStrokeMs = 0;

  constructor(private readonly runtime: Runtime) {}

  get text(): string {
    return this.editor.text;
  }

  get isEmpty(): boolean {
    return this.editor.isEmpty;
  }

  draw(view: EditorView): void {
    const { lcd, clock } = this.runtime.device;
    this.editor.draw(lcd, { ...view, blinkOn: isBlinkOn(this.lastStrokeMs, clock.nowMs) });
  }

  /** The next stroke, or undefined when it is time to draw again. */
  *nextStroke(): Task<Stroke | undefined> {
    const { clock } = this.runtime.device;
    const stroke = yield* strokeBy(
      this.editor.isBlinking ? nextBlinkAtMs(this.lastStrokeMs, clock.nowMs) : Infinity,
    );
    if (stroke) this.lastStrokeMs = clock.nowMs;
    return stroke;
  }

  /** Carries out a stroke that types or edits. In a function key's text, `@` enters the line. */
  apply(stroke: Stroke): 'edited' | 'entered' | undefined {
    const { editor, runtime } = this;
    if (stroke.kind === 'def') {
      const keyword = DEF_KEYWORDS[stroke.key];
      return keyword && editor.type(`${keyword} `) ? 'edited' : undefined;
    }
    if (stroke.kind !== 'function') return editor.apply(stroke) ? 'edited' : undefined;
    const stored = runtime.workArea.reserve.texts[runtime.device.keypad.bank]?.[stroke.index];
    const [text = '', ...rest] = stored
      ? stored.split('@')
      : [keyNamed(FUNCTION_KEYS[stroke.index] ?? 'F1').shifted];
    editor.expand(text);
    return rest.length > 0 ? 'entered' : 'edited';
  }
}
