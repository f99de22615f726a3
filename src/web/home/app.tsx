/** Home in the page: what this is, and the programs. */
import { DAILY_ATTEMPTS } from '../../formats/saved/daily.ts';
import type { Device } from '../../machine/device.ts';
import { HOME } from '../../machine/machine.ts';
import { Home, MENU } from '../../programs/home/home.ts';
import type { App } from '../app.ts';
import { withWords } from '../load-words.ts';
import type { Page } from '../page.ts';
import { useLayout } from '../ui/page-hooks.ts';
import { goTo, openByName } from '../ui/Programs.tsx';
import { DailyLine } from './DailyLine.tsx';
import { Welcome } from './Welcome.tsx';
import { words } from './words.ts';

export function homeApp(page: Page, device: Device): App {
  return {
    program: new Home(device),
    kinds: [{ ...DAILY_ATTEMPTS, label: () => words().daily.name }],
    Panel: () => (
      <Welcome
        offered={MENU.filter(({ program }) => page.offered.some((entry) => entry.program === program))}
        room={useLayout().companion}
        daily={
          page.programFor('labyrinth') === HOME ? undefined : (
            <DailyLine folder={device.workspace.folder(DAILY_ATTEMPTS.name)} />
          )
        }
        choose={(destination) => goTo(page, destination)}
        play={(name) => openByName(page, name)}
      />
    ),
    showsLikeness: true,
    hidesStatus: true,
    help: async () => (await withWords(import('./Help.tsx'))).Help,
  };
}
