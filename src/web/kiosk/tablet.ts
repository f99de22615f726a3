/** What this tablet keeps for its kiosk, for the set-up outside it and for the kiosk itself. */
import { batch, computed, signal } from '@preact/signals';
import { DEFAULT_KIOSK_SETTINGS, type Exhibit } from '../../formats/exhibit/exhibit.ts';
import type { Visits } from '../../formats/exhibit/visits.ts';
import { EXHIBIT, KIOSK, VISITS, type Curated, type Operated } from '../../formats/saved/kiosk.ts';
import type { Cause } from '../../machine/folder.ts';
import { Workspace } from '../../machine/workspace.ts';
import { Fields } from '../folder-signals.ts';
import type { Page } from '../page.ts';
import type { Store } from '../storage/store.ts';
import { fetchHosted, type Hosted } from './hosted.ts';

/** Stands for whatever the site's file was while it could not be seen. */
const UNSEEN = 'unseen';

export class Tablet {
  readonly operated: Fields<Operated>;
  readonly curated: Fields<Curated>;
  readonly visits: Fields<Visits>;
  /** What the latest look at the site's file found. */
  readonly hosted = signal<Hosted | undefined>(undefined);
  readonly exhibit = computed(() => this.curated.value.running);
  readonly settings = computed(() => {
    const { language, ...rest } = {
      ...DEFAULT_KIOSK_SETTINGS,
      ...this.exhibit.value?.settings,
      ...this.operated.value,
    };
    return { ...rest, language: language ?? undefined };
  });
  /** Whether the form holds something that is not on show: it has a fault, or the site's file came later. */
  readonly hasIdleDraft = computed(() => {
    const { draft, running } = this.curated.value;
    return !!draft && draft !== running && JSON.stringify(draft) !== JSON.stringify(running);
  });
  /** Ends once all is read, or is known to be out of reach for now. */
  readonly loading: Promise<void>;

  constructor(private readonly store: Store) {
    const workspace = new Workspace((kind) => store.at(kind).folder);
    this.operated = new Fields(workspace.folder(KIOSK.name), {});
    this.curated = new Fields(workspace.folder(EXHIBIT.name), {});
    this.visits = new Fields(workspace.folder(VISITS.name), {});
    this.loading = store.load([KIOSK, EXHIBIT, VISITS].map((kind) => [workspace.folder(kind.name), kind]));
  }

  /** Whether storage has been read. Until then, a missing PIN, exhibit or count proves nothing. */
  get isRead(): boolean {
    return [KIOSK, EXHIBIT, VISITS].every(({ name }) => this.store.at(name).isRead);
  }

  /**
   * The settings that an exhibit names take the place of those made on this tablet. With a cause, History keeps
   * the exhibit before it.
   * @param named The settings that count as named, if not all.
   */
  run(exhibit: Exhibit | undefined, cause?: Cause, named = Object.keys(exhibit?.settings ?? {})): void {
    const overruled = named.map((name) => [name, undefined]);
    batch(() => {
      this.operated.change(Object.fromEntries(overruled) as Operated);
      this.curated.change({ running: exhibit }, cause);
    });
  }

  async lookAtSite(): Promise<void> {
    await this.loading;
    this.hosted.value = await fetchHosted(this.hosted.peek());
  }

  /** Each version of the site's file is taken once. */
  followSite(): void {
    const [hosted, { hostedKey }] = [this.hosted.peek(), this.curated.peek()];
    if (!this.isRead || !hosted || hosted.state === 'unreachable' || hosted.key === hostedKey) return;
    if (hosted.state === 'good' || hostedKey === UNSEEN) this.curated.change({ hostedKey: hosted.key });
    if (hosted.state === 'good' && hostedKey !== UNSEEN) this.run(hosted.exhibit, 'load');
  }

  /** An exhibit that is chosen here stands until the site's file changes. With none chosen, that file is followed. */
  noteChoice(exhibit: Exhibit | undefined): void {
    const { state = 'unreachable', key = this.curated.peek().hostedKey } = this.hosted.peek() ?? {};
    this.curated.change({ hostedKey: exhibit && (state === 'unreachable' ? UNSEEN : key) });
  }
}

let tablet: Tablet | undefined;

export function tabletOf({ shell }: Page): Tablet {
  return (tablet ??= new Tablet(shell.store as Store));
}
