/** Home in the page: what this is, and the programs. */
import type { Device } from '../../machine/device.ts';
import { Home, MENU } from '../../programs/home/home.ts';
import type { App } from '../app.ts';
import { withWords } from '../load-words.ts';
import type { Page } from '../page.ts';
import { useLayout } from '../ui/page-hooks.ts';
import { goTo } from '../ui/Programs.tsx';
import { Welcome } from './Welcome.tsx';

export function homeApp(page: Page, device: Device): App {
  return {
    program: new Home(device),
    Panel: () => (
      <Welcome
        offered={MENU.filter(({ program }) => page.offered.some((entry) => entry.program === program))}
        room={useLayout().companion}
        choose={(destination) => goTo(page, destination)}
      />
    ),
    showsLikeness: true,
    hidesStatus: true,
    help: async () => (await withWords(import('./Help.tsx'))).Help,
  };
}
