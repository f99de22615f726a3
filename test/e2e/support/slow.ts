/** Marks a sweep, a soak, or a test that has to wait on real time. `npm test` leaves these to `npm run test:slow`. */
export const SLOW = { tag: '@slow' };

/** For a test in a sweep. The samples run in `npm test`, so that it still covers what is swept. */
export const slowUnless = (isSample) => (isSample ? {} : SLOW);
