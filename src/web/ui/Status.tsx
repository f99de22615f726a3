/** Below the computer: which keys work now, and what the program has to explain. */
import { Delete, Keyboard, ScrollText } from 'lucide-preact';
import type { JSX } from 'preact';
import { editingPress } from '../../machine/typing.ts';
import { PAPER } from '../dialogs/index.ts';
import { focusMachine, TYPING_FIELD } from '../input/focus.ts';
import { isPhone, isTouch } from '../media.ts';
import type { Page } from '../page.ts';
import { words } from '../words.ts';
import { Button } from './Button.tsx';
import { Hint } from './Hint.tsx';
import { useLayout, useMachine, usePage } from './page-hooks.ts';
import { placeAt } from './place-at.ts';

/** A touch screen raises its keyboard only for a field that takes the focus during the tap itself. */
function toggleOwnKeyboard({ usesOwnKeyboard }: Page): void {
  const field = document.getElementById(TYPING_FIELD) as HTMLElement;
  const isWanted = !usesOwnKeyboard.peek();
  field.blur();
  field.inputMode = isWanted ? 'text' : 'none';
  focusMachine();
  usesOwnKeyboard.value = isWanted;
}

export function Status({ offersPaper }: { offersPaper: boolean }): JSX.Element {
  const { face, status } = useLayout();
  const page = usePage();
  const hint = useMachine(({ device }) => device.guide.hint);
  const isOn = useMachine((machine) => machine.isOn);
  const warning = useMachine(() => page.app.value?.warning?.());
  const notice =
    useMachine(({ device }) => device.guide.notice) ??
    (warning ? { tone: 'error', text: warning } : undefined);
  const helpsTyping = isTouch() && page.app.value?.takesText;
  const needsRoom = isPhone() && isOn && !!notice;
  const { computer } = words();
  return (
    <div class="status" style={placeAt(status)}>
      {helpsTyping && page.allows.ownKeyboard && !needsRoom && (
        <Button
          icon={Keyboard}
          label={computer.ownKeyboard}
          showsLabel="never"
          pressed={page.usesOwnKeyboard.value}
          run={() => toggleOwnKeyboard(page)}
        />
      )}
      <div class="status-words">
        <Hint text={isOn ? hint : computer.switchedOff} face={face} givesWay={isOn && !!notice} />
        <div class="notice-place" role="status">
          {isOn && notice && (
            <p class={`notice ${notice.tone}`}>
              {notice.text.split(/(?<=\n)/).map((line) => (
                <span>{line}</span>
              ))}
            </p>
          )}
        </div>
      </div>
      {offersPaper && !needsRoom && (
        <Button
          icon={ScrollText}
          label={PAPER.title()}
          showsLabel="never"
          run={() => (page.dialog.value = PAPER)}
        />
      )}
      {helpsTyping && (
        <Button
          icon={Delete}
          label={computer.backspace}
          showsLabel="never"
          run={() => page.host.tap(editingPress('BACKSPACE'))}
        />
      )}
    </div>
  );
}
