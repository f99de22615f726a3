/** The turtle in the page. */
import type { Device } from '../../machine/device.ts';
import type { App } from '../app.ts';
import type { Page } from '../page.ts';
import { deviceSlots } from '../storage/device-slots.ts';
import { turtleActions } from './actions.ts';
import { takeSheets, turtleIntake, turtleSharing } from './exchange.ts';
import { Floor, Panel } from './Panel.tsx';
import { turtleSideWork, turtleSlots, turtleWork } from './saving.tsx';
import { SpeedChoice } from './Speed.tsx';
import { Studio } from './studio.ts';

export function turtleApp(page: Page, device: Device): App {
  const studio = new Studio(page, device, {
    course: async () => (await import('./school/TaskList.tsx')).TaskList,
    handIn: async () => (await import('./school/HandIn.tsx')).HandIn,
    worksheet: async () => (await import('./school/WorksheetMaker.tsx')).WorksheetMaker,
    class: async () => (await import('./school/Class.tsx')).Class,
  });
  /** Each task has an editor of its own, with its own way back. */
  const editors = new Map<string | undefined, App['editor']>();
  return {
    program: studio.turtle,
    runsUnseen: true,
    takesText: true,
    fillsPhone: true,
    slots: [...deviceSlots(device), ...turtleSlots(studio)],
    work: turtleWork(studio),
    sideWork: turtleSideWork(studio),
    sharing: turtleSharing(studio),
    intake: turtleIntake(studio),
    Panel: () => <Panel studio={studio} />,
    Settings: () => <SpeedChoice studio={studio} />,
    actions: () => turtleActions(studio),
    help: async () => (await import('./help/Help.tsx')).Help,
    get editor() {
      const place = studio.place.value;
      if (!editors.has(place))
        editors.set(place, async () => (await import('./subject.ts')).turtleSubject(studio, place));
      return editors.get(place);
    },
    launch: (worksheet) => takeSheets(studio, worksheet),
    Showpiece: () => <Floor studio={studio} hasListing={false} />,
    async demonstration() {
      const { demonstrate } = await import('./demonstration.ts');
      return (machine) => demonstrate(studio, machine);
    },
  };
}
