/** Makes this tab the writer of the document on show, and lets it rest when another tab takes that over. */
import { signal } from '@preact/signals';
import { writeDocument } from '../../formats/saved/kind.ts';
import type { Store } from './store.ts';

const ANSWER_PATIENCE_MS = 1000;

/** A folder that a tab has stored; the document that it takes, if any; or that it has stored all that it can. */
type Message = { readonly tab: string } & (
  { readonly stored: string } | { readonly takes: string } | { readonly isDone: true }
);

export class Writer {
  /** The machine runs only while the tab is `writing`. */
  readonly state = signal<'writing' | 'waiting' | 'resting'>('writing');
  /** The path of the document on show: its folder's, a slash, and its key. It is empty if there is none. */
  private path = '';
  /** The tab that took it. */
  private taker: string | undefined;
  private onAnswer: (tab: string) => void = () => undefined;
  private takings = 0;

  constructor(
    private readonly store: Store,
    private readonly channel: Pick<BroadcastChannel, 'postMessage' | 'onmessage'>,
  ) {
    channel.onmessage = ({ data }: MessageEvent<Message>) => {
      void this.hear(data);
    };
  }

  open(path: string): Promise<void> {
    this.path = path;
    return this.take();
  }

  async touch(): Promise<void> {
    this.store.touchedMs = Date.now();
    if (this.state.peek() === 'resting') await this.take();
  }

  announce(message: { stored: string } | { takes: string } | { isDone: true }): void {
    this.channel.postMessage({ tab: this.store.id, ...message });
  }

  private async take(): Promise<void> {
    const { store, path, taker } = this;
    const taking = ++this.takings;
    const { markedTabs } = store.journal;
    const silent = new Set(taker ? [...markedTabs, taker] : markedTabs);
    this.taker = undefined;
    this.announce({ takes: path });
    this.state.value = path ? 'waiting' : 'writing';
    if (silent.size > 0) await this.awaitAnswers(silent);
    const synced = store.sync();
    // Storage that gives no answer would hold the machine for seconds, each time.
    if (store.failure.peek() !== 'unreachable') await synced;
    if (taking !== this.takings) return;
    this.state.value = 'writing';
    const unheard = markedTabs.filter((tab) => silent.has(tab));
    for (const tab of unheard) store.journal.forgetMark(tab);
    if (unheard.length > 0) store.tell('silent');
    if (silent.size > 0 && path) await this.writeAnew();
  }

  /** Takes each tab that answers in time out of the set. */
  private awaitAnswers(silent: Set<string>): Promise<void> {
    return new Promise((resolve) => {
      setTimeout(resolve, ANSWER_PATIENCE_MS);
      this.onAnswer = (tab) => {
        if (silent.delete(tab) && silent.size === 0) resolve();
      };
    });
  }

  /** What a silent tab still has of the document then comes late, and goes to History. */
  private writeAnew(): Promise<boolean> {
    const cut = this.path.lastIndexOf('/');
    const [stored, key] = [this.store.at(this.path.slice(0, cut)), this.path.slice(cut + 1)];
    if (stored.kind && stored.isRead) stored.write(key, writeDocument(stored.kind, stored.folder.get(key)));
    return this.store.sync();
  }

  private async hear(message: Message): Promise<void> {
    if ('stored' in message) {
      this.store.markStale(message.stored);
      // At once, so that a program that runs here cannot overwrite it at the next touch.
      if (this.store.at(message.stored).kind) await this.store.sync();
      return;
    }
    if ('isDone' in message) {
      if (message.tab === this.taker) this.taker = undefined;
      return this.onAnswer(message.tab);
    }
    if (this.path && message.takes === this.path) {
      this.takings++;
      this.taker = message.tab;
      this.state.value = 'resting';
    }
    await this.store.sync();
    this.announce({ isDone: true });
  }
}
