import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MEMORY_SIZES, type MemorySize } from '../../machine/memory-sizes.ts';
import type { Basic } from '../../programs/basic/basic.ts';
import { reasonFor } from '../messages.ts';
import { Choice, Switch } from '../ui/fields.tsx';
import { usePage } from '../ui/page-hooks.ts';
import { words } from './words.ts';

/** The size belongs to BASIC's work, as a module does to its machine, so History and Undo bring it back. */
function MemoryChoice({ basic }: { basic: Basic }): JSX.Element {
  const page = usePage();
  const [outcome, setOutcome] = useState({ text: '' });
  const { memory, sizes, variablesErased } = words().settings;
  const resize = (size: MemorySize | undefined): void => {
    const count = (): number => basic.debugger.variables.length;
    const before = count();
    try {
      page.change(() => basic.resize(size));
      setOutcome({ text: count() < before ? variablesErased : '' });
    } catch (error) {
      setOutcome({ text: reasonFor(error) });
    }
  };
  const options = [undefined, ...MEMORY_SIZES].map((size) => [size, sizes[size ?? 'roomy']] as const);
  return (
    <>
      <Choice label={memory} value={basic.memorySize} options={options} set={resize} />
      {outcome.text && <p role="alert">{outcome.text}</p>}
    </>
  );
}

export function BasicSettings({ basic }: { basic: Basic }): JSX.Element {
  const page = usePage();
  const { rom, arrowsAsDigits } = page.preferences.value;
  const { settings } = words();
  return (
    <>
      <Switch
        label={settings.arrowsAsDigits}
        value={arrowsAsDigits}
        set={(arrowsAsDigits) => page.prefer({ arrowsAsDigits })}
      />
      <Choice
        label={settings.rules}
        value={rom}
        options={(['late', 'early'] as const).map((name) => [name, settings.roms[name]] as const)}
        set={(rom) => page.prefer({ rom })}
      />
      <MemoryChoice basic={basic} />
    </>
  );
}
