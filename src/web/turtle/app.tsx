/** The turtle in the page. */
import type { FunctionComponent } from 'preact';
import type { Device } from '../../machine/device.ts';
import type { App } from '../app.ts';
import { deviceKinds } from '../device-kinds.tsx';
import type { Subject } from '../editor/subject.ts';
import { withWords } from '../load-words.ts';
import type { Page } from '../page.ts';
import { turtleActions } from './actions.ts';
import { turtleIntake, turtleSharing } from './exchange.ts';
import { Floor } from './Floor.tsx';
import { studioAt } from './open-studio.ts';
import { ProgramCard } from './ProgramCard.tsx';
import { turtleKinds, turtleWork } from './saving.tsx';
import { SpeedChoice } from './SpeedChoice.tsx';

export function turtleApp(page: Page, device: Device): App {
  const studio = studioAt(page, device);
  /** Each task has an editor of its own, with its own way back. */
  const editors = new Map<string | undefined, App['editor']>();
  const hasBegun = page.host.watch(() => !!(studio.turtle.book.drawing ?? studio.turtle.book.source));
  const Program: FunctionComponent = () => <ProgramCard studio={studio} />;
  return {
    program: studio.turtle,
    runsUnseen: true,
    takesText: true,
    fillsPhone: true,
    kinds: [...turtleKinds(studio), ...deviceKinds(page, device)],
    work: turtleWork(studio),
    sharing: turtleSharing(studio),
    intake: turtleIntake(studio),
    arrangement: 'beside',
    keepsPanel: true,
    Panel: () => <Floor studio={studio} />,
    get Aside() {
      return hasBegun.value ? Program : undefined;
    },
    Settings: () => <SpeedChoice studio={studio} />,
    actions: () => turtleActions(studio),
    exclusiveWork: () => studio.sheetHidingGames,
    help: async () => (await withWords(import('./help/Help.tsx'))).Help,
    get editor() {
      const place = studio.place.value;
      let subject: Subject | undefined;
      const load = async (): Promise<Subject> => {
        const { turtleSubject } = await withWords(import('./subject.ts'));
        return (subject ??= turtleSubject(studio, place));
      };
      if (!editors.has(place)) editors.set(place, load);
      return editors.get(place);
    },
    showcase: {
      Showpiece: () => <Floor studio={studio} />,
      async demonstration() {
        const { demonstrate } = await withWords(import('./demonstration.ts'));
        return (machine) => demonstrate(studio, machine);
      },
    },
  };
}
