/** BASIC in the page. */
import { Cable, Cpu, Gamepad2, GraduationCap, Zap } from 'lucide-preact';
import { sampleImage } from '../../formats/basic-samples.ts';
import { parseListing } from '../../formats/listing.ts';
import type { Device } from '../../machine/device.ts';
import { Basic } from '../../programs/basic/basic.ts';
import { usesKeyword } from '../../programs/basic/text/pieces.ts';
import {
  editorAction,
  openFileAction,
  opening,
  paperAction,
  shareAction,
  shelfAction,
  undoActions,
} from '../actions.ts';
import type { App, Dialog } from '../app.ts';
import { deviceKinds } from '../device-kinds.tsx';
import type { Subject } from '../editor/subject.ts';
import { withWords } from '../load-words.ts';
import { isPhone } from '../media.ts';
import type { Page } from '../page.ts';
import { words as pageWords } from '../words.ts';
import { Sources } from './assembly/sources.ts';
import { basicIntake } from './intake.ts';
import { BASIC } from './load.ts';
import { GameLoupe, SampleCards } from './Panel.tsx';
import { watchUnstoredText } from './program-text.ts';
import { BasicSettings } from './Settings.tsx';
import { basicSharing } from './sharing.ts';
import { words } from './words.ts';
import { basicKind, basicWork } from './work.ts';

export function basicApp(page: Page, device: Device): App {
  const basic = new Basic(device, sampleImage);
  const sources = new Sources(page, basic, device);
  const subjects: { basic?: Subject; assembly?: Subject } = {};
  const editors = {
    basic: async (): Promise<Subject> => {
      const { basicBesideAssembly } = await withWords(import('./assembly/beside-basic.tsx'));
      return (subjects.basic ??= basicBesideAssembly(sources, editors.assembly));
    },
    assembly: async (): Promise<Subject> => {
      const { assemblySubject } = await withWords(import('./assembly/subject.tsx'));
      return (subjects.assembly ??= assemblySubject(sources));
    },
  };
  const realMachine: Dialog = {
    title: () => words().realMachine,
    async content() {
      const { RealMachine } = await withWords(import('./real-machine/RealMachine.tsx'));
      return () => <RealMachine basic={basic} />;
    },
  };
  const hasUnstoredText = watchUnstoredText(basic);
  const hasCall = (): boolean => usesKeyword(basic.image, 'CALL');
  const isPlaying = page.host.watch(() => !!device.guide.loupe);
  const isEmpty = page.host.watch(
    () => !basic.hasProgram && page.link.peek()?.desk?.machine.device !== device,
  );
  const launch = (listing: string): void =>
    page.host.act((machine) => {
      basic.load(parseListing(listing));
      basic.debugger.start();
      machine.open(BASIC);
    });
  return {
    program: basic,
    arrangement: 'strip',
    get Panel() {
      if (isPlaying.value) return GameLoupe;
      return isEmpty.value && !isPhone() ? SampleCards : undefined;
    },
    runsUnseen: true,
    takesText: true,
    work: basicWork(page, basic),
    kinds: [basicKind(page, basic), sources.kind, ...deviceKinds(page, device)],
    warning() {
      const shownSide = page.isEditorOpen.value ? sources.side : undefined;
      if (!shownSide && hasUnstoredText()) return words().olderProgram;
      return shownSide !== 'assembly' && sources.isUnloaded.value && hasCall()
        ? words().olderCode
        : undefined;
    },
    sharing: basicSharing(page, basic, device),
    intake: basicIntake(page, basic, sources),
    showcase: {
      async firstProgram() {
        const { LESSONS } = await withWords(import('../../programs/lessons/course.ts'));
        return LESSONS.find(({ name }) => name === 'die')?.answer;
      },
      demonstration: async () => (await withWords(import('./demonstration.ts'))).demonstrationWith(launch),
    },
    Settings: () => <BasicSettings basic={basic} />,
    help: async () => (await withWords(import('./Help.tsx'))).Help,
    get fillsPhone() {
      return sources.showsMonitor.value && sources.side === 'assembly' && innerHeight > innerWidth;
    },
    get editor() {
      return editors[sources.side];
    },
    actions() {
      const { turbo, arrowsAsDigits } = page.preferences.value;
      return [
        shelfAction(page),
        editorAction(page),
        ...undoActions(page, basic.work.steps, (direction) => basic.work.step(direction)),
        shareAction(page),
        page.allows.school && {
          label: pageWords().lessons,
          icon: GraduationCap,
          isMinor: true,
          run: () => page.open('lessons'),
        },
        openFileAction(page),
        {
          label: 'Turbo',
          icon: Zap,
          pressed: turbo,
          isMinor: true,
          run: () => page.prefer({ turbo: !turbo }),
        },
        paperAction(page),
        page.allows.editor && { ...opening(page, realMachine, Cable), isMinor: true },
        page.allows.editor && {
          label: words().writeAssembly,
          icon: Cpu,
          isMinor: true,
          run: () => sources.show('assembly'),
        },
        page.allows.editor && {
          label: words().arrowsAsDigits,
          icon: Gamepad2,
          pressed: arrowsAsDigits,
          isMinor: true,
          run: () => page.prefer({ arrowsAsDigits: !arrowsAsDigits }),
        },
      ];
    },
  };
}
