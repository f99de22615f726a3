/** Runs a sample beside the user's own program and source, or opens it in the editor. */
import { assemble, entryPointOf } from '../../../formats/assembly/assemble.ts';
import { ASSEMBLY_SAMPLES, type SampleName } from '../../../formats/assembly/samples.ts';
import { hexWord } from '../../../programs/basic/text/binary.ts';
import { focusMachine } from '../../input/focus.ts';
import { offerUndo } from '../../messages.ts';
import { BASIC } from '../load.ts';
import { words } from '../words.ts';
import { enter, isLoaded } from './loader.ts';
import type { Sources } from './sources.ts';

export function runSample({ page, basic }: Sources, name: SampleName): void {
  const assembly = assemble(ASSEMBLY_SAMPLES[name]);
  page.change((machine) => {
    machine.open(BASIC);
    const isOwnCode = isLoaded(basic, assembly);
    if (enter(basic, assembly).overwrites && !isOwnCode)
      offerUndo(words().sampleOverwrote(hexWord(entryPointOf(assembly))), () =>
        page.change(() => basic.work.step('undo')),
      );
    basic.codeDebugger.resume();
  });
  focusMachine();
}

export function openSample(sources: Sources, name: SampleName): void {
  sources.open({ name, text: ASSEMBLY_SAMPLES[name] });
}
