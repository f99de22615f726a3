import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { report } from '../messages.ts';
import type { Size } from '../view/box.ts';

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

/** Changes when the canvases in an element must be painted anew. A tablet that is short of memory may wipe them. */
export function useWipes(ref: RefObject<HTMLElement>): number {
  const [wipes, setWipes] = useState(0);
  useLayoutEffect(() => {
    const repaint = (): void => setWipes((count) => count + 1);
    // The event does not bubble, and Safari has none.
    const [target, type] =
      'oncontextrestored' in HTMLCanvasElement.prototype
        ? [ref.current, 'contextrestored']
        : [document, 'visibilitychange'];
    target?.addEventListener(type, repaint, true);
    return () => target?.removeEventListener(type, repaint, true);
  }, [ref]);
  return wipes;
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
