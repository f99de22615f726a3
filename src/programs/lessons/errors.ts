/** BASIC's errors in a child's words, with what to type next. */
import { joined, type Phrase } from '../../machine/phrase.ts';
import type { Status } from '../basic/basic.ts';
import { ERROR } from '../basic/errors.ts';
import { say } from './words.ts';

const CAUSES: Readonly<Record<number, () => Phrase>> = {
  [ERROR.syntax]: say.errors.syntax,
  [ERROR.unmatched]: say.errors.unmatched,
  [ERROR.variableType]: say.errors.mixed,
  [ERROR.typeMismatch]: say.errors.mixed,
  [ERROR.noLine]: say.errors.noLine,
  [ERROR.range]: say.errors.range,
  [ERROR.overflow]: say.errors.range,
  [ERROR.illegalArgument]: say.errors.range,
  [ERROR.coordinate]: say.errors.range,
  [ERROR.variableExpected]: say.errors.variableExpected,
  [ERROR.wrongMode]: say.errors.wrongMode,
  [ERROR.noRoomForInput]: say.errors.noRoomForInput,
  [ERROR.divisionByZero]: say.errors.divisionByZero,
  [ERROR.plotterMode]: say.errors.plotterMode,
};

export function explainError({ code, line, isInAnswer }: Extract<Status, { state: 'failed' }>): Phrase {
  if (isInAnswer) return say.errors.badAnswer();
  if (line === undefined && code === ERROR.syntax) return say.errors.notUnderstood();
  const cause = (CAUSES[code] ?? say.errors.other)();
  if (line !== undefined) return joined([say.errors.inLine(line), cause, say.errors.mendLine(line)], ' ');
  return joined([cause, code === ERROR.wrongMode ? say.errors.changeMode() : say.errors.typeAgain()], ' ');
}
