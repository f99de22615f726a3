/** Mouse and touch on the computer: each finger holds the key that it lands on, or swipes on a face with large arrows. */
import type { ArrowKey, KeyName } from '../../machine/keys.ts';
import type { Host } from '../host.ts';
import { contains } from '../view/box.ts';
import { keyAt, type Face } from '../view/face.ts';

const SWIPE_PIXELS = 24;

interface Finger {
  readonly x: number;
  readonly y: number;
  /** Undefined while it may still become a swipe. */
  readonly key?: KeyName;
  /** The key that it just missed, and taps if it lifts without a swipe. */
  readonly nearKey?: KeyName;
}

export class Fingers {
  private readonly fingers = new Map<number, Finger>();

  constructor(private readonly host: Host) {}

  /** Points are in CSS pixels from the top left of the face. */
  down(id: number, face: Face, x: number, y: number): void {
    this.cancel(id);
    const placed = keyAt(face, x, y);
    const hasArrows = face.keys.some(({ arrow }) => arrow);
    const maySwipe = hasArrows && !(placed && contains(placed.target, x, y));
    if (maySwipe) this.fingers.set(id, { x, y, nearKey: placed?.key.name });
    else if (placed) this.hold(id, { x, y }, placed.key.name);
  }

  /** A touch that can only become a swipe. */
  beginSwipe(id: number, x: number, y: number): void {
    this.cancel(id);
    this.fingers.set(id, { x, y });
  }

  /** A swipe holds its arrow key until the finger lifts. */
  move(id: number, x: number, y: number): void {
    const finger = this.fingers.get(id);
    if (!finger || finger.key) return;
    const [dx, dy] = [x - finger.x, y - finger.y];
    if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
    const arrow: ArrowKey =
      Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 'RIGHT' : 'LEFT') : dy > 0 ? 'DOWN' : 'UP';
    this.hold(id, finger, arrow);
  }

  up(id: number): void {
    const nearKey = this.fingers.get(id)?.nearKey;
    this.cancel(id);
    if (nearKey) this.host.tap({ key: nearKey });
  }

  /** Lets go of the finger's key, and taps none. */
  cancel(id: number): void {
    const key = this.fingers.get(id)?.key;
    this.fingers.delete(id);
    const isStillHeld = [...this.fingers.values()].some((other) => other.key === key);
    if (key && !isStillHeld) this.host.act((machine) => machine.keyUp(key));
  }

  releaseAll(): void {
    for (const id of this.fingers.keys()) this.cancel(id);
  }

  private hold(id: number, { x, y }: Finger, key: KeyName): void {
    this.fingers.set(id, { x, y, key });
    this.host.act((machine) => machine.keyDown({ key }));
  }
}
