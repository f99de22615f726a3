/** A row of choices, of which one holds. */
import type { ComponentChildren, FunctionComponent, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import './staff.css';
import { words, type StaffWords } from './words.ts';

interface Props<Value> {
  readonly label: string;
  readonly options: readonly (readonly [Value, string])[];
  readonly value: Value;
  readonly set: (value: Value) => void;
}

export function Tabs<Value>({ label, options, value, set }: Props<Value>): JSX.Element {
  return (
    <div class="tabs" role="group" aria-label={label}>
      {options.map(([option, text]) => (
        <Button label={text} pressed={option === value} run={() => set(option)} />
      ))}
    </div>
  );
}

type Sheets = Partial<Record<keyof StaffWords['sheets'], FunctionComponent>>;

/** One of several sheets, with the children below it whichever it is. */
export function Binder({ sheets, children }: { sheets: Sheets; children: ComponentChildren }): JSX.Element {
  const names = Object.keys(sheets) as (keyof Sheets)[];
  const [name, setName] = useState(names[0]);
  const Sheet = name && sheets[name];
  const options = names.map((one) => [one, words().sheets[one]] as const);
  return (
    <div class="binder" data-staff>
      <Tabs label={words().parts} options={options} value={name} set={setName} />
      <div
        class="binder-sheet"
        key={name}
        tabIndex={0}
        role="group"
        aria-label={name && words().sheets[name]}
      >
        {Sheet && <Sheet />}
      </div>
      <div class="buttons">{children}</div>
    </div>
  );
}
