/** How Labyrinth's components read the game and work it. */
import { createContext, h, type FunctionComponent } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { KeyName } from '../../machine/keys.ts';
import { countedAttempts, type CountedAttempts } from '../../programs/labyrinth/daily.ts';
import type { Place } from '../../programs/labyrinth/game.ts';
import type { Labyrinth } from '../../programs/labyrinth/labyrinth.ts';
import { focusMachine } from '../input/focus.ts';
import type { Page } from '../page.ts';
import { useMachine } from '../ui/page-hooks.ts';

const GameContext = createContext<Labyrinth | undefined>(undefined);

/** The component, with this game for `useGame`. */
export function inGame(labyrinth: Labyrinth, Part: FunctionComponent): FunctionComponent {
  return () => h(GameContext.Provider, { value: labyrinth }, h(Part, {}));
}

/** Something about the game. The component is drawn again when that is no longer the same value. */
export function useGame<Value>(
  read: (labyrinth: Labyrinth) => Value,
  inputs: readonly unknown[] = [],
): Value {
  const labyrinth = useContext(GameContext) as Labyrinth;
  return useMachine(() => read(labyrinth), [labyrinth, ...inputs]);
}

export function useAttempts(): CountedAttempts {
  const [attempts, today] = [useGame(({ records }) => records.attempts), useToday()];
  return useMemo(() => countedAttempts(attempts.values(), today), [attempts, today]);
}

export const useToday = (): number => useMachine(({ device }) => device.clock.day);

/** Where strangers take turns, a Daily is only practice, and has best times in place of a streak. */
export function useArcade(): boolean {
  return useMachine(({ device }) => device.settings.arcade);
}

export function goTo({ host, dialog }: Page, place: Place): void {
  dialog.value = undefined;
  host.act((machine) => machine.open('labyrinth', place));
  focusMachine();
}

/** A card's button presses the key that does the same, and then gives way to the game. */
export function press({ host }: Page, key: KeyName): void {
  if (!host.machine.isOn) host.tap({ key: 'ON' });
  host.tap({ key });
  focusMachine();
}
