/** Home with the computer still switched off, for a slow line. All stands where the page will have it. */
import { render } from 'preact';
import { MENU } from '../../programs/home/home.ts';
import { faceFor } from '../view/arrangement.ts';
import { snap } from '../view/box.ts';
import { paintCase } from '../view/case-art.ts';
import { paintKey } from '../view/key-art.ts';
import { loadFont, Painter } from '../view/painter.ts';
import { Welcome } from './Welcome.tsx';

/** Until the font is there, words in another one would only flash. */
class WordlessPainter extends Painter {
  override letter(): number {
    return 0;
  }
}

function paintComputer(canvas: HTMLCanvasElement, Kind: typeof Painter): void {
  const { clientWidth, clientHeight } = document.querySelector('.room') as HTMLElement;
  const room = { width: clientWidth, height: clientHeight };
  const face = faceFor({ room, pixelRatio: devicePixelRatio, isTouch: false, wants: 'likeness' });
  const { width, height } = snap({ x: 0, y: 0, ...face }, devicePixelRatio);
  Object.assign(canvas, { width, height });
  Object.assign(canvas.style, {
    width: `${face.width}px`,
    height: `${face.height}px`,
    borderRadius: `${2.6 * face.mm}px`,
  });
  const painter = new Kind(canvas.getContext('2d') as CanvasRenderingContext2D);
  paintCase(painter, face, matchMedia('(prefers-contrast: more)').matches);
  for (const key of face.keys) paintKey(key, face, painter, painter);
}

export function showPoster(hasCards: boolean): void {
  render(
    <>
      <header inert>
        <span class="button brand">
          <i class="emblem" />
          <span>Pocket 1500</span>
        </span>
      </header>
      <main data-app="home" inert aria-hidden>
        <div class="composition">
          <Welcome offered={hasCards ? MENU : []} />
          <div class="stage">
            <div class="room" />
            <canvas class="case" />
          </div>
        </div>
      </main>
    </>,
    document.body,
  );
  const canvas = document.querySelector('canvas') as HTMLCanvasElement;
  paintComputer(canvas, WordlessPainter);
  void loadFont().then(() => {
    if (canvas.isConnected) paintComputer(canvas, Painter);
  });
}
