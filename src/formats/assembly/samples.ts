/** The machine code that comes on the shelf, as source. */
import flip from '../../../roms-free/assembly/flip.asm?raw';
import prelude from '../../../roms-free/assembly/prelude.asm?raw';

export const ASSEMBLY_SAMPLES = { FLIP: flip, PRELUDE: prelude } as const;
