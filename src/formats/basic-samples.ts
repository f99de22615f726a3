/** The BASIC programs that come on the shelf. */
import calendar from '../../roms-free/basic/calendar.bas?raw';
import clock from '../../roms-free/basic/clock.bas?raw';
import echo from '../../roms-free/basic/echo.bas?raw';
import elise from '../../roms-free/basic/elise.bas?raw';
import hurdles from '../../roms-free/basic/hurdles.bas?raw';
import spiro from '../../roms-free/basic/spiro.bas?raw';
import tens from '../../roms-free/basic/tens.bas?raw';
import tree from '../../roms-free/basic/tree.bas?raw';
import { parseListing } from './listing.ts';

/** By what CLOAD calls them. */
export const BASIC_SAMPLES = {
  HURDLES: hurdles,
  TENS: tens,
  ECHO: echo,
  ELISE: elise,
  CLOCK: clock,
  SPIRO: spiro,
  TREE: tree,
  CALENDAR: calendar,
} as const;

export function sampleImage(name: string): Uint8Array | undefined {
  const listing = Object.entries(BASIC_SAMPLES).find(([own]) => own === name)?.[1];
  return listing === undefined ? undefined : parseListing(listing);
}
