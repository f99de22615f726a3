/** Home in the page: what this is, and the programs. */
import { MonitorPlay } from 'lucide-preact';
import type { Device } from '../../machine/device.ts';
import { Home, MENU } from '../../programs/home/home.ts';
import { historyAction, openFileAction, opening } from '../actions.ts';
import type { App, Dialog } from '../app.ts';
import type { Page } from '../page.ts';
import { PHONE_QUERY } from '../ui/hooks.ts';
import { goTo } from '../ui/Programs.tsx';
import { Welcome } from './Welcome.tsx';
import { words } from './words/index.ts';

const KIOSK_SET_UP: Dialog = {
  title: () => words().kiosk,
  content: async () => (await import('../kiosk/staff/SetUp.tsx')).SetUp,
  shape: 'wide',
};

export function homeApp(page: Page, device: Device): App {
  return {
    program: new Home(device),
    Panel: () => (
      <Welcome
        offered={MENU.filter(({ program }) => page.offered.some((entry) => entry.program === program))}
        choose={(destination) => goTo(page, destination)}
      />
    ),
    showsLikeness: true,
    intake: {
      claims: ({ fileName }) =>
        page.isOwners && fileName?.toLowerCase().endsWith('.json') ? 'surely' : undefined,
      take: async ({ bytes }) => (await import('../kiosk/staff/exhibit-files.ts')).takeExhibit(page, bytes),
    },
    help: async () => (await import('./Help.tsx')).Help,
    actions: () => {
      const openFile = openFileAction(page);
      return [
        page.isOwners && {
          ...opening(page, KIOSK_SET_UP, MonitorPlay),
          isMinor: matchMedia(PHONE_QUERY).matches,
        },
        openFile && { ...openFile, isMinor: true },
        historyAction(page),
      ];
    },
  };
}
