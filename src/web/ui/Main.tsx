/** What a shell shows below its own header: the computer, and whatever goes with it just now. */
import type { FunctionComponent, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { withWords } from '../load-words.ts';
import { isPhone } from '../media.ts';
import type { Page } from '../page.ts';
import type { Surfaces } from '../view/device-view.ts';
import { useLoaded } from './hooks.ts';
import { useLinkOnShow, useMachine, usePage } from './page-hooks.ts';
import { Stage } from './Stage.tsx';

export interface OnSurfaces {
  readonly surfaces: Surfaces;
}

/** What a shell gives once its first program is open. */
export interface Started {
  readonly page: Page;
  readonly View: FunctionComponent<OnSurfaces>;
  /** Whether nobody would notice a new version, if the shell has a rule of its own for that. */
  readonly isIdle?: () => boolean;
}

const loadEditor = async (): Promise<typeof import('../editor/Editor.tsx').Editor> =>
  (await withWords(import('../editor/Editor.tsx'))).Editor;
const loadPlotter = async (): Promise<typeof import('../plotter/Plotter.tsx').Plotter> =>
  (await withWords(import('../plotter/Plotter.tsx'))).Plotter;

/** Paper from before makes way for a game's loupe, until that game prints. */
function usePaperRests(): boolean {
  const { paper } = usePage().host.machine.device;
  const isPlaying = useMachine(({ device }) => !!device.guide.loupe);
  const revisionAtStart = useMemo(() => (isPlaying ? paper.revision : undefined), [isPlaying]);
  return useMachine(({ device }) => device.paper.revision === revisionAtStart, [revisionAtStart]);
}

export function Main({ surfaces }: OnSurfaces): JSX.Element {
  const page = usePage();
  const app = page.app.value;
  const loadSubject = page.isEditorOpen.value ? app?.editor : undefined;
  const Editor = useLoaded(loadSubject && loadEditor, () => (page.isEditorOpen.value = false));
  const subject = useLoaded(loadSubject, () => (page.isEditorOpen.value = false));
  const hasPaper = useMachine(({ device }) => !device.paper.isBlank) && !!app?.work;
  const { Panel, Aside, keepsPanel, arrangement = 'above' } = app ?? {};
  const showsPlotter = !usePaperRests() && hasPaper && !keepsPanel;
  const Plotter = useLoaded(showsPlotter ? loadPlotter : undefined);

  // Each holds its place while its code loads, so that the keys move only once.
  const editor = loadSubject && <>{Editor && subject && <Editor subject={subject} />}</>;
  const plotter = showsPlotter && <>{Plotter && <Plotter />}</>;
  const Instructions = useLinkOnShow() ? page.link.value?.Instructions : undefined;
  const instructions = Instructions && <Instructions />;
  const panel = Panel && <Panel />;
  const isSheet = !!editor || !!plotter;
  const [companion, second] =
    isSheet || keepsPanel
      ? [keepsPanel && panel, editor, plotter, instructions, Aside && <Aside />].filter(Boolean)
      : [
          (instructions ?? panel) && (
            <>
              {instructions}
              {panel}
            </>
          ),
        ];
  // A phone has room for a second part only where the editor takes that of the keys.
  const aside = isPhone() && second !== editor ? undefined : second;
  return (
    <Stage
      {...{ surfaces, companion, aside }}
      arrangement={isSheet ? 'beside' : arrangement}
      hasStatus={!app?.hidesStatus}
      mayDock={companion === plotter}
      offersPaper={hasPaper && companion !== plotter && aside !== plotter}
    />
  );
}
