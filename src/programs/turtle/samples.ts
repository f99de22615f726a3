import flower from '../../../roms-free/turtle/flower.txt?raw';
import house from '../../../roms-free/turtle/house.txt?raw';
import rocket from '../../../roms-free/turtle/rocket.txt?raw';
import spiral from '../../../roms-free/turtle/spiral.txt?raw';
import triangles from '../../../roms-free/turtle/triangles.txt?raw';
import type { Phrase } from '../../machine/phrase.ts';
import { say, type TurtleWords } from './words.ts';

const SOURCES: Record<keyof TurtleWords['samples'], string> = { house, spiral, flower, rocket, triangles };

export const TURTLE_SAMPLES: readonly { readonly title: Phrase; readonly source: string }[] = Object.entries(
  SOURCES,
).map(([name, source]) => ({
  title: say.samples[name as keyof typeof SOURCES](),
  source,
}));
