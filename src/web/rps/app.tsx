/** The hand game in the page. */
import { Hand } from 'lucide-preact';
import { HAND_GAME_SETTINGS } from '../../formats/saved/hand-game.ts';
import type { Device } from '../../machine/device.ts';
import { RockPaperScissors } from '../../programs/rps/rps.ts';
import type { App } from '../app.ts';
import { withWords } from '../load-words.ts';
import type { Page } from '../page.ts';
import { Panel } from './Panel.tsx';
import { words } from './words.ts';

export function rpsApp({ host }: Page, device: Device): App {
  const game = new RockPaperScissors(device);
  return {
    program: game,
    kinds: [{ ...HAND_GAME_SETTINGS, label: () => words().spock }],
    Panel: () => <Panel game={game} />,
    actions: () => [
      { label: words().spock, icon: Hand, pressed: game.match.withSpock, run: () => host.tap({ key: 'F6' }) },
    ],
    help: async () => (await withWords(import('./Help.tsx'))).Help,
  };
}
