/** A small tablet that shows the exhibit with the kiosk's own components. */
import type { JSX } from 'preact';
import type { Exhibit } from '../../../formats/exhibit/exhibit.ts';
import type { Language } from '../../../machine/catalogue.ts';
import { activitiesOf } from '../visitor/activities.ts';
import { FoyerCards } from '../visitor/Foyer.tsx';
import { Logo, titleOf } from '../visitor/Nameplate.tsx';
import { ChapterCard, chaptersOf } from '../visitor/Story.tsx';
import { words } from './words.ts';

/** What a tablet on its side leaves above the computer. */
const ROOM = { width: 1150, height: 420 };

interface Props {
  readonly exhibit: Exhibit;
  readonly language: Language;
  /** The story card to show in place of the foyer. */
  readonly card: number | undefined;
}

export function Preview({ card, ...showing }: Props): JSX.Element {
  const { exhibit, language } = showing;
  const chapter = card !== undefined && exhibit.cards[card] && chaptersOf(showing)[card];
  return (
    <div class="exhibit-preview" role="img" aria-label={words().preview}>
      <div inert lang={language}>
        <div class="nameplate">
          <Logo exhibit={exhibit} />
          {titleOf(showing)}
        </div>
        {chapter ? (
          <ChapterCard {...chapter} />
        ) : (
          <FoyerCards
            {...showing}
            room={ROOM}
            activities={activitiesOf(exhibit, exhibit.settings.offered, [])}
          />
        )}
      </div>
    </div>
  );
}
