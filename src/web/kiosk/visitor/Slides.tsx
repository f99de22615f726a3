/** What the attract loop shows between two demonstrations: the curator's cards, the best times and a QR code. */
import type { FunctionComponent, JSX } from 'preact';
import type { TableEntry } from '../../app.ts';
import type { Desk } from '../../desk.ts';
import { language } from '../../language.ts';
import { withWords } from '../../load-words.ts';
import type { Page } from '../../page.ts';
import type { Store } from '../../storage/store.ts';
import type { Tablet } from '../tablet.ts';
import { TIMED_PROGRAM } from './activities.ts';
import { ChapterCard, chaptersOf } from './Story.tsx';
import { words } from './words.ts';
import { visitorsWorkspace } from './workspace.ts';

export interface Slide {
  readonly View: FunctionComponent;
  readonly ms: number;
}

/** A round stays short, since the site's exhibit is looked at only between two. */
const CARDS_IN_ROUND = 3;
const TIMES_IN_GROUP = 5;
const GLANCE_MS = 10_000;
const MS_PER_LETTER = 40;

function BestTimes({ entries }: { entries: readonly TableEntry[] }): JSX.Element {
  return (
    <article class="times-slide card">
      <h2>{words().attract.bestTimes}</h2>
      {[...new Set(entries.map(({ group }) => group))].map((group) => (
        <div>
          <h3>{group}</h3>
          <ol>
            {entries
              .filter((entry) => entry.group === group)
              .slice(0, TIMES_IN_GROUP)
              .map(({ name, result }) => (
                <li>
                  <span>{name}</span> <span>{result}</span>
                </li>
              ))}
          </ol>
        </div>
      ))}
    </article>
  );
}

export class Slides {
  private cardsShown = 0;
  /** The demonstrations' own desk has no visitor's times. */
  private desk: Desk | undefined;

  constructor(
    private readonly page: Page,
    private readonly tablet: Tablet,
    private readonly store: Store,
  ) {}

  /** One whose code cannot be fetched is left out. */
  async ofNextRound(): Promise<Slide[]> {
    const others = await Promise.allSettled([this.bestTimes(), this.code()]);
    return [...this.cards(), ...others.flatMap((one) => (one.status === 'fulfilled' ? one.value : []))];
  }

  private cards(): Slide[] {
    const exhibit = this.tablet.exhibit.peek();
    const cards = chaptersOf({ exhibit, language: language.peek() }).slice(0, exhibit?.cards.length ?? 0);
    return cards.slice(0, CARDS_IN_ROUND).map(() => {
      const card = cards[this.cardsShown++ % cards.length] as (typeof cards)[number];
      return {
        View: () => <ChapterCard {...card} />,
        ms: Math.max(GLANCE_MS, card.text.length * MS_PER_LETTER),
      };
    });
  }

  private async bestTimes(): Promise<Slide[]> {
    const { page } = this;
    if (!page.offered.some(({ program }) => program === TIMED_PROGRAM)) return [];
    const desk = (this.desk ??= page.newDesk(visitorsWorkspace(this.store)));
    const app = await desk.load(TIMED_PROGRAM);
    desk.machine.device.clock.wallMs = page.host.machine.device.clock.wallMs;
    const entries = app.showcase?.visitorsTable?.() ?? [];
    return entries.length > 0 ? [{ View: () => <BestTimes entries={entries} />, ms: GLANCE_MS }] : [];
  }

  private async code(): Promise<Slide[]> {
    const address = this.tablet.exhibit.peek()?.publicAddress;
    if (!address) return [];
    const { QrCode } = await withWords(import('../../ui/QrCode.tsx'));
    const { title, text } = words().attract.code;
    const View = (): JSX.Element => (
      <ChapterCard
        title={title}
        text={`${text}\n${address}`}
        picture={<QrCode text={address} label={title} />}
      />
    );
    return [{ View, ms: GLANCE_MS }];
  }
}
