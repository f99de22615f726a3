/** A small tablet that shows the exhibit with the kiosk's own components. It is laid out at full size, and then scaled. */
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Exhibit } from '../../../formats/exhibit/exhibit.ts';
import type { Language } from '../../../machine/catalogue.ts';
import { isPhone, isTouch } from '../../media.ts';
import { Companion } from '../../ui/Companion.tsx';
import { useSize } from '../../ui/hooks.ts';
import { placeAt } from '../../ui/place-at.ts';
import type { Size } from '../../view/box.ts';
import { layOut } from '../../view/layout.ts';
import { paintComputer } from '../../view/paint-computer.ts';
import { activitiesOf } from '../visitor/activities.ts';
import { FoyerCards } from '../visitor/Foyer.tsx';
import { Logo, titleOf } from '../visitor/Nameplate.tsx';
import { ChapterCard, chaptersOf } from '../visitor/Story.tsx';
import { words } from './words.ts';

const USUAL_TABLET = { width: 1024, height: 768 };
/** The kiosk's header and its bottom edge are each this many times as high as its text. */
const BAR_SHARES = { header: 3, reach: 2.7 };

/** This device's own screen if it is a tablet, with the size that the kiosk's style sheet gives its text. */
function previewedScreen(): Size & { textPixels: number } {
  const { width, height } =
    isTouch() && !isPhone() ? { width: innerWidth, height: innerHeight } : USUAL_TABLET;
  return { width, height, textPixels: Math.max(15, 0.0095 * (width + height)) };
}

interface Props {
  readonly exhibit: Exhibit;
  readonly language: Language;
  /** The story card to show in place of the foyer. */
  readonly card: number | undefined;
}

export function Preview({ card, ...showing }: Props): JSX.Element {
  const { exhibit, language } = showing;
  const chapter = card !== undefined && exhibit.cards[card] && chaptersOf(showing)[card];
  const [frame, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const frameWidth = useSize(frame)?.width ?? 0;
  const { width, height, textPixels } = previewedScreen();
  const room = { width, height: height - (BAR_SHARES.header + BAR_SHARES.reach) * textPixels };
  const { face, computer, companion } = useMemo(
    () =>
      layOut({
        room,
        pixelRatio: 1,
        isTouch: true,
        isPhone: false,
        arrangement: 'gallery',
        model: 'likeness',
      }),
    [width, height],
  );
  useLayoutEffect(() => paintComputer(canvas.current as HTMLCanvasElement, face), [face]);
  return (
    <div
      ref={frame}
      class="exhibit-preview"
      role="img"
      aria-label={words().preview}
      style={{ '--aspect': width / height }}
    >
      <div
        inert
        lang={language}
        style={{ width, height, scale: String(frameWidth / width), '--text': `${textPixels}px` }}
      >
        <div class="nameplate" style={{ height: BAR_SHARES.header * textPixels }}>
          <Logo exhibit={exhibit} />
          {titleOf(showing)}
        </div>
        <div>
          <Companion box={companion} computer={computer}>
            {chapter ? (
              <ChapterCard {...chapter} />
            ) : (
              <FoyerCards
                {...showing}
                room={companion}
                activities={activitiesOf(exhibit, exhibit.settings.offered, [])}
              />
            )}
          </Companion>
          <canvas ref={canvas} class="case" style={placeAt(computer)} />
        </div>
      </div>
    </div>
  );
}
