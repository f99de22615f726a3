/** An iPhone has no full screen, and any browser may say no; the page works the same without. */

/** A touch after this long without one is taken for a new visitor's. */
const NEW_VISITOR_MS = 30_000;

function enterFullScreen(): void {
  if (!document.fullscreenEnabled || document.fullscreenElement) return;
  document.documentElement.requestFullscreen({ navigationUI: 'hide' }).catch(() => undefined);
}

export function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else enterFullScreen();
}

/** Asks at each visitor's first touch, and again if full screen was given and then lost. */
export function keepFullScreen(): void {
  // Only Apple's browsers have this. They take quick taps in full screen for typing, and warn of it.
  const { standalone } = navigator as { standalone?: boolean };
  // An app on an iPad's home screen has no bars to hide.
  if (standalone) return;
  let lastTouchMs = -Infinity;
  const ask = (): void => {
    if (performance.now() - lastTouchMs > NEW_VISITOR_MS) enterFullScreen();
    lastTouchMs = performance.now();
  };
  // Browsers count a touch as a gesture only once it ends.
  window.addEventListener('pointerup', ask, true);
  // Whoever leaves at Apple's warning would only be warned again.
  if (standalone === undefined)
    document.addEventListener('fullscreenchange', () => (lastTouchMs = -Infinity));
}
