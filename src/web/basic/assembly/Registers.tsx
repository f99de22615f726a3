import type { JSX } from 'preact';
import { WRITABLE_LIMIT } from '../../../machine/memory.ts';
import type { Registers as Values } from '../../../machine/processor/registers.ts';
import { hexByte, hexWord } from '../../../programs/basic/text/binary.ts';
import { words } from './words.ts';

const REGISTERS = ['A', 'X', 'Y', 'U', 'S', 'P'] as const;
const FLAGS = ['C', 'Z', 'V', 'H', 'IE'] as const;

export function Registers({ values, isStopped }: { values: Values; isStopped: boolean }): JSX.Element {
  return (
    <div class="registers" role="group" aria-label={words().registers}>
      {REGISTERS.map((name) => (
        <p>
          <b>{name}</b> {(name === 'A' ? hexByte : hexWord)(values[name])}
        </p>
      ))}
      <div class="flags">
        {FLAGS.map((name) => (
          <p class={values[name] ? undefined : 'clear'}>
            <b>{name}</b> {values[name]}
          </p>
        ))}
      </div>
      {isStopped && values.P >= WRITABLE_LIMIT && <p class="note">{words().inSystem}</p>}
    </div>
  );
}
