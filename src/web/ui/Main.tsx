/** What every shell shows below its own header: the computer, and whatever the open program shows with it. */
import type { ComponentChildren, FunctionComponent, JSX } from 'preact';
import { withWords } from '../load-words.ts';
import type { Page } from '../page.ts';
import type { Surfaces } from '../view/device-view.ts';
import { Announcer } from './Announcer.tsx';
import { DialogFrame } from './DialogFrame.tsx';
import { useLoaded } from './hooks.ts';
import { useMachine, usePage } from './page-hooks.ts';
import { PaperText } from './PaperText.tsx';
import { Stage } from './Stage.tsx';
import { Toast } from './Toast.tsx';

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

/** @param layout Names the style sheet's rules that place the children. */
export function Main({
  layout,
  children,
}: {
  layout: string | undefined;
  children: ComponentChildren;
}): JSX.Element {
  const page = usePage();
  const dialog = page.dialog.value;
  const isLoading = useMachine((machine) => machine.program) !== page.shown.value?.program;
  return (
    <>
      <main aria-busy={isLoading} data-app={layout}>
        <div class="composition">{children}</div>
        <PaperText />
        <Announcer />
        {!dialog && <Toast />}
      </main>
      {dialog && <DialogFrame key={dialog} dialog={dialog} />}
    </>
  );
}

/** The open program with its panel and its editor. */
export function WholeProgram({ surfaces }: OnSurfaces): JSX.Element {
  const page = usePage();
  const app = page.app.value;
  const editor = page.isEditorOpen.value ? app?.editor : undefined;
  const Editor = useLoaded(editor && loadEditor, () => (page.isEditorOpen.value = false));
  const subject = useLoaded(editor, () => (page.isEditorOpen.value = false));
  return (
    <Main layout={page.screen.value?.name ?? page.shown.value?.program}>
      {app?.Panel && <app.Panel />}
      {Editor && subject && <Editor subject={subject} />}
      <Stage key="stage" surfaces={surfaces} hasStatus />
    </Main>
  );
}
