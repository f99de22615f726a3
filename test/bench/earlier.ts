/** The sites to measure: this checkout's, and beside it that of the built checkout that `EARLIER` names. */
export const CHECKOUTS = ['.', ...(process.env.EARLIER ? [process.env.EARLIER] : [])];

/** One result for each checkout, measured one after the other. */
export async function forEachCheckout(measure) {
  const results = [];
  for (const checkout of CHECKOUTS) results.push(await measure(checkout));
  return results.join('; earlier: ');
}
