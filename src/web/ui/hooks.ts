import { signal, type Signal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { report } from '../messages.ts';
import type { Size } from '../view/box.ts';

const matching = new Map<string, Signal<boolean>>();

export function useMedia(query: string): boolean {
  let matches = matching.get(query);
  if (!matches) {
    const media = matchMedia(query);
    const fresh = (matches = signal(media.matches));
    media.addEventListener('change', () => (fresh.value = media.matches));
    matching.set(query, fresh);
  }
  return matches.value;
}

export const TOUCH_QUERY = '(pointer: coarse)';
export const useTouch = (): boolean => useMedia(TOUCH_QUERY);
/** The same test stands in the style sheets. */
export const PHONE_QUERY = '(max-width: 640px), (max-height: 480px)';
export const usePhone = (): boolean => useMedia(PHONE_QUERY);

/** Changes with the zoom, and when the window moves to another screen. */
export function usePixelRatio(): number {
  useMedia(`(resolution: ${devicePixelRatio}dppx)`);
  return devicePixelRatio;
}

/** For an effect that measures. It runs just before the next paint, so that many changes cost one layout. */
export function useBeforePaint(effect: () => void, inputs: readonly unknown[]): void {
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(effect);
    return () => cancelAnimationFrame(frame);
  }, inputs);
}

export function useSize(ref: RefObject<HTMLElement>): Size | undefined {
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const element = ref.current as HTMLElement;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = element;
      setSize((old) => (old?.width === width && old.height === height ? old : { width, height }));
    };
    // Laying out again inside the observer's own call is reported as an error.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [ref]);
  return size;
}

/** What `load` gives, once it has. It is called again only if it is another function. A failure is shown. */
export function useLoaded<Value>(
  load: (() => Promise<Value>) | undefined,
  onFailure?: () => void,
): Value | undefined {
  const [loaded, setLoaded] = useState<{ by: unknown; value: Value }>();
  useLayoutEffect(() => {
    if (!load || loaded?.by === load) return;
    let isWanted = true;
    load().then(
      (value) => {
        if (isWanted) setLoaded({ by: load, value });
      },
      (error: unknown) => {
        onFailure?.();
        report(error);
      },
    );
    return () => {
      isWanted = false;
    };
  }, [load]);
  return load && loaded?.by === load ? loaded.value : undefined;
}
