/** Home with the computer still switched off, for a slow line. All stands where the page will have it. */
import { render } from 'preact';
import { MENU } from '../../programs/home/home.ts';
import { Companion } from '../ui/Companion.tsx';
import { placeAt } from '../ui/place-at.ts';
import { layOut, PHONE_QUERY } from '../view/layout.ts';
import { paintComputer } from '../view/paint-computer.ts';
import { Welcome } from './Welcome.tsx';

export function showPoster(hasCards: boolean): void {
  render(
    <>
      <header inert>
        <span class="button brand">
          <i class="emblem" />
          <span>Pocket 1500</span>
        </span>
      </header>
      <main inert aria-hidden />
    </>,
    document.body,
  );
  const main = document.querySelector('main') as HTMLElement;
  const { face, computer, companion } = layOut({
    room: { width: main.clientWidth, height: main.clientHeight },
    ...{ pixelRatio: devicePixelRatio, isTouch: false, isPhone: matchMedia(PHONE_QUERY).matches },
    ...{ arrangement: 'above', model: 'likeness' },
  });
  render(
    <>
      {hasCards && (
        <Companion box={companion} computer={computer}>
          <Welcome offered={MENU} room={companion} />
        </Companion>
      )}
      <canvas class="case" style={{ ...placeAt(computer), borderRadius: 2.6 * face.mm }} />
    </>,
    main,
  );
  paintComputer(document.querySelector('canvas') as HTMLCanvasElement, face);
}
