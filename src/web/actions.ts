/** The actions that several programs offer. Each is false where it is not allowed. */
import {
  Code,
  FolderOpen,
  Gamepad2,
  LibraryBig,
  List,
  Redo2,
  ScrollText,
  Share2,
  Undo2,
} from 'lucide-preact';
import type { Action, Dialog } from './app.ts';
import { CATALOGUE, PAPER, SHARE, SHELF } from './dialogs/index.ts';
import { isPhone, isTouch } from './media.ts';
import { message } from './messages.ts';
import type { Page } from './page.ts';
import { words } from './words.ts';

export function opening(page: Page, dialog: Dialog, icon: Action['icon'], label = dialog.title()): Action {
  return { label, icon, run: () => (page.dialog.value = dialog) };
}

export const catalogueAction = (page: Page): Action => opening(page, CATALOGUE, List);
export const shareAction = (page: Page): Action | false =>
  page.allows.sharing && opening(page, SHARE, Share2, words().share.action);
export const shelfAction = (page: Page): Action => opening(page, SHELF, LibraryBig);

export function paperAction(page: Page): Action | false {
  return !page.host.machine.device.paper.isBlank && { ...opening(page, PAPER, ScrollText), isMinor: true };
}

export function editorAction({ allows, isEditorOpen }: Page): Action | false {
  const pressed = isEditorOpen.value;
  return (
    allows.editor && {
      label: words().editor,
      icon: Code,
      pressed,
      run: () => (isEditorOpen.value = !pressed),
    }
  );
}

export const hasPlayView = ({ playView }: Page): boolean => playView.value ?? (isPhone() && isTouch());

export function playViewAction(page: Page): Action {
  const pressed = hasPlayView(page);
  return {
    label: words().playView,
    icon: Gamepad2,
    isMinor: true,
    pressed,
    run: () => (page.playView.value = !pressed),
  };
}

export function openFileAction({ allows }: Page): Action | false {
  return (
    allows.files && {
      label: words().files.open,
      icon: FolderOpen,
      isMinor: true,
      run: () => document.getElementById('file-picker')?.click(),
    }
  );
}

/** Each shows only while it has something to do. */
export function undoActions(
  page: Page,
  steps: { readonly canUndo: boolean; readonly canRedo: boolean },
  step: (direction: 'undo' | 'redo') => void,
): (Action | false)[] {
  const stepping = (direction: 'undo' | 'redo', icon: Action['icon']): Action => ({
    label: words()[direction],
    icon,
    run() {
      message.value = undefined;
      page.change(() => step(direction));
    },
  });
  return [steps.canUndo && stepping('undo', Undo2), steps.canRedo && stepping('redo', Redo2)];
}
