// What the page may use although one of the browsers in package.json lacks it. The names are those of MDN's tables.
export const DISPENSABLE = [
  // The page asks whether these are there.
  'api.Navigator.canShare',
  'api.Navigator.share',
  'api.Navigator.vibrate',
  'api.Navigator.wakeLock',
  'api.WakeLock',
  'api.WakeLockSentinel',
  // Without these it only looks a little plainer.
  'api.CanvasRenderingContext2D.imageSmoothingQuality',
  'css.properties.align-content.safe',
  'css.properties.break-after.avoid',
  'css.properties.caret-animation',
  'css.properties.print-color-adjust',
  'css.properties.scrollbar-width',
  'css.properties.text-wrap',
  // These serve a mouse, and iOS alone lacks them.
  'css.properties.cursor',
  'css.properties.resize',
];
