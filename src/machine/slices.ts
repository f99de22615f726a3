/** Work that can be done in slices: it yields every few milliseconds, so that a page can draw in between. */
export type Slices<Result> = Generator<void, Result>;

export function atOnce<Result>(slices: Slices<Result>): Result {
  for (;;) {
    const next = slices.next();
    if (next.done) return next.value;
  }
}
