/** The drawn computer, with the real elements that lie over it. */
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Fingers } from '../input/fingers.ts';
import { focusMachine, TYPING_FIELD } from '../input/focus.ts';
import { DeviceView, type Surfaces } from '../view/device-view.ts';
import { words } from '../words.ts';
import { keepFocus } from './Button.tsx';
import { useWipes } from './hooks.ts';
import { Keys } from './Keys.tsx';
import { placeAt } from './place-at.ts';
import { useDotsLook, useLayout, useMachine, usePage } from './page-hooks.ts';

function LcdText(): JSX.Element {
  return <span class="unseen">{useMachine(({ device }) => device.lcd.text)}</span>;
}

const preventDefault = (event: Event): void => event.preventDefault();

/** A key acts as the finger lands, so the click that ends the touch would hit whatever the key has put there. */
function preventClicksFrom(target: EventTarget | null): void {
  target?.addEventListener('touchstart', preventDefault, { passive: false });
}

export function Case({ surfaces }: { surfaces: Surfaces }): JSX.Element {
  const { face, computer } = useLayout();
  const { host, allows, usesOwnKeyboard } = usePage();
  const element = useRef<HTMLDivElement>(null);
  const fingers = useMemo(() => new Fingers(host), [host]);
  const look = useDotsLook();
  const wipes = useWipes(element);

  useLayoutEffect(() => {
    element.current?.prepend(surfaces.body.canvas, surfaces.glass.canvas);
    if (allows.focus) focusMachine();
  }, [surfaces]);

  useLayoutEffect(() => {
    const view = new DeviceView(surfaces, face, look, host.machine);
    const stop = host.listen((machine) => view.show(machine));
    return () => {
      stop();
      view.destroy();
    };
  }, [surfaces, face, look, wipes]);

  // A browser lets a touch be cancelled only where a listener was there before it.
  useLayoutEffect(() => preventClicksFrom(element.current), []);

  useEffect(() => {
    const release = (): void => fingers.releaseAll();
    window.addEventListener('blur', release);
    return () => window.removeEventListener('blur', release);
  }, [fingers]);

  const pointOf = ({ clientX, clientY }: PointerEvent): [number, number] => {
    const { left, top } = (element.current as HTMLElement).getBoundingClientRect();
    return [clientX - left, clientY - top];
  };

  return (
    <div
      ref={element}
      class="case"
      role="group"
      aria-label={words().computer.name}
      style={{ ...placeAt(computer), borderRadius: 2.6 * face.mm }}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
        if (event.pointerType === 'mouse') focusMachine();
        // The key may bring another face. Its button is then gone, and its touch no longer reaches the case.
        preventClicksFrom(event.target);
        fingers.down(event.pointerId, face, ...pointOf(event));
      }}
      onPointerMove={(event) => fingers.move(event.pointerId, ...pointOf(event))}
      onPointerUp={(event) => fingers.up(event.pointerId)}
      onPointerCancel={(event) => fingers.cancel(event.pointerId)}
      onMouseDown={keepFocus}
      onContextMenu={preventDefault}
    >
      <div id="lcd" role="group" aria-label={words().computer.display} style={placeAt(face.matrix)}>
        <LcdText />
      </div>
      <textarea
        id={TYPING_FIELD}
        tabIndex={-1}
        aria-label={words().computer.typing}
        inputMode={usesOwnKeyboard.value ? 'text' : 'none'}
        autocorrect="off"
        onBlur={() => (usesOwnKeyboard.value = false)}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        style={placeAt(face.bezel)}
      />
      <Keys face={face} />
    </div>
  );
}
