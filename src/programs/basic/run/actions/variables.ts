/** Statements that make, fill and clear variables. */
import { LCD_COLUMNS } from '../../../../machine/lcd.ts';
import { givesBinaryForm } from '../../compiler/expressions.ts';
import { ERROR, fail } from '../../errors.ts';
import { elementCount, MAX_BOUND } from '../../memory/head.ts';
import { ANSWER_OFFSET, startOf } from '../../memory/lines.ts';
import { isTextName } from '../../memory/names.ts';
import { STRING_BUFFER } from '../../memory/texts.ts';
import type { Cell } from '../../memory/variables.ts';
import { wholeIn } from '../../numbers/decimal.ts';
import { parseAnswer } from '../../syntax/entry.ts';
import { shownText } from '../../text/characters.ts';
import { typedBody, typedString } from '../../text/typed.ts';
import type { Runtime } from '../runtime.ts';
import type { Performers } from './action.ts';

/** From this column on there is no room to ask. */
const LAST_COLUMNS = LCD_COLUMNS - 4;
const BARE_QUESTION = { prompt: '?', keepsPrompt: false };

/** A string variable takes the text as it is; a number may be any expression. */
export function storeAnswer({ workArea, code }: Runtime, cell: Cell, text: string): void {
  const { variables, program } = workArea;
  if (isTextName(cell.name)) return variables.store(cell, typedString(text));
  const line = program.hold(ANSWER_OFFSET, typedBody(text));
  const answer = parseAnswer(line.body);
  variables.store(cell, code.valueOf(answer, line, false), givesBinaryForm(answer));
}

export const VARIABLES = {
  CLEAR: ({ workArea }) => workArea.variables.clear(),

  DIM({ workArea, pace }, [first, second, length], { statement }) {
    const bounds = (second === undefined ? [first] : [first, second]).map((bound) =>
      wholeIn(bound, 0, MAX_BOUND),
    );
    const size = length === undefined ? undefined : wholeIn(length, 1, STRING_BUFFER);
    workArea.variables.dimension(statement.name, bounds, size);
    pace.chargeHeavy();
    pace.chargeHostWork(elementCount(bounds));
  },

  RESTORE: ({ data, search }, [target], { line }) =>
    data.restore(target === undefined ? undefined : search.line(target, line.offset, true)),

  INPUT({ workArea, flow }, [prompt = '?', cell], { statement: { keepsPrompt }, line, position }) {
    if ((workArea.system.heldColumn ?? 0) >= LAST_COLUMNS) fail(ERROR.noRoomForInput);
    // After BREAK, CONT goes on at the variable, past its prompt.
    const asking =
      flow.unansweredAt === position ? BARE_QUESTION : { prompt: shownText(prompt), keepsPrompt };
    flow.unansweredAt = position;
    return { ...asking, cell, lineEnd: startOf(line) + line.body.length + 1 };
  },

  AREAD(runtime, [cell], { position }) {
    const shown = runtime.flow.shownAtStart;
    runtime.flow.shownAtStart = undefined;
    if (shown?.position !== position) return;
    if (shown.value !== undefined) runtime.workArea.variables.store(cell, shown.value);
    else storeAnswer(runtime, cell, shown.typed || (isTextName(cell.name) ? '' : '0'));
  },
} satisfies Partial<Performers>;
