/** What the page itself has to say, one message at a time. */
import { signal } from '@preact/signals';
import type { Notice } from '../machine/guide.ts';
import { Refusal } from '../machine/phrase.ts';
import { worded } from './language.ts';
import { MissingWords } from './site-words.ts';
import { words } from './words.ts';

export interface Message extends Notice {
  readonly action?: { readonly label: string; readonly run: () => unknown };
  /** From 0 to 1, while work is under way. */
  readonly progress?: number;
  /** A reply tells why the user's last step failed, so their next step dismisses it. */
  readonly isReply?: boolean;
}

export const message = signal<Message | undefined>(undefined);

export function dismissMessage(): void {
  message.value = undefined;
}

export function inform(text: string, action?: Message['action']): void {
  message.value = { tone: 'info', text, action };
}

/** Tells of something that was removed or replaced, and offers to put it back. */
export function offerUndo(text: string, undo: () => void): void {
  const run = (): void => {
    message.value = undefined;
    undo();
  };
  inform(text, { label: words().undo, run });
}

/** For a fault that lasts. It stays until it is dismissed. */
export function warn(text: string): void {
  message.value = { tone: 'error', text };
}

export function refuse(text: string, action?: Message['action']): void {
  message.value = { tone: 'error', text, action, isReply: true };
}

/** The errors of parts of the page that could not be fetched. */
const failedLoads = new WeakSet<object>();
window.addEventListener('vite:preloadError', ({ payload }) => failedLoads.add(payload));

function isFailedLoad(error: unknown): boolean {
  return error instanceof MissingWords || failedLoads.has(error as object);
}

export function reasonFor(error: unknown): string {
  if (error instanceof Refusal) return worded(error.phrase);
  if (isFailedLoad(error)) return words().partMissing;
  return words().failed(error instanceof Error ? error.message : String(error));
}

export function report(error: unknown): void {
  const reload = { label: words().reload, run: () => location.reload() };
  refuse(reasonFor(error), isFailedLoad(error) ? reload : undefined);
}

/** Runs something that the user asked for, and shows why if it fails. */
export function attempt(action: () => unknown): void {
  if (message.peek()?.isReply) message.value = undefined;
  try {
    Promise.resolve(action()).catch(report);
  } catch (error) {
    report(error);
  }
}
