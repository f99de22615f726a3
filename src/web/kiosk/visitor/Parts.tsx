/** What is what: a touch on the computer presses no key, but explains the part under the finger. */
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ARROW_KEYS, FUNCTION_KEYS, KEYS, type KeyName } from '../../../machine/keys.ts';
import { Button } from '../../ui/Button.tsx';
import { useLitKeys } from '../../ui/lit-keys.ts';
import { words, type VisitorWords } from './words.ts';

type Part = keyof VisitorWords['parts']['each'];

const keysLike = (pattern: RegExp): KeyName[] =>
  KEYS.map(({ name }) => name).filter((name) => pattern.test(name));
const KEYS_OF: Readonly<Record<Part, readonly KeyName[]>> = {
  display: [],
  letters: keysLike(/^([A-Z()]|SPACE|SML)$/),
  numbers: keysLike(/^[\d.=+*/-]$/),
  functions: [...FUNCTION_KEYS, 'BANK', 'RCL'],
  shift: ['SHIFT', 'DEF'],
  editing: [...ARROW_KEYS, 'CL'],
  enter: ['ENTER', 'MODE'],
  power: ['ON', 'OFF'],
  inside: [],
};
const PARTS = Object.keys(KEYS_OF) as Part[];

function partAt(target: Element, { clientX: x, clientY: y }: MouseEvent): Part {
  const key = target.getAttribute('data-key');
  const { left, right, top, bottom, height } = (
    document.getElementById('lcd') as Element
  ).getBoundingClientRect();
  // The glass reaches well beyond its dots.
  const isOnGlass = x > left - height && x < right + height && y > top - 1.5 * height && y < bottom + height;
  return (
    PARTS.find((part) => KEYS_OF[part].some((name) => name === key)) ?? (isOnGlass ? 'display' : 'inside')
  );
}

export function Parts(): JSX.Element {
  const [part, setPart] = useState<Part>();
  useLitKeys(part ? KEYS_OF[part] : []);
  useLayoutEffect(() => {
    const explain = (event: MouseEvent): void => {
      if (!(event.target instanceof Element) || !event.target.closest('.case')) return;
      event.stopPropagation();
      setPart(partAt(event.target, event));
    };
    const types = ['pointerdown', 'click'] as const;
    for (const type of types) document.addEventListener(type, explain, true);
    return () => types.forEach((type) => document.removeEventListener(type, explain, true));
  }, []);
  const { each, name, start } = words().parts;
  const { title, text } = part ? each[part] : start;
  return (
    <section class="parts" data-part={part} aria-label={name}>
      <div class="card" aria-live="polite">
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      <div class="buttons">
        {PARTS.map((one) => (
          <Button label={each[one].title} pressed={one === part} run={() => setPart(one)} />
        ))}
      </div>
    </section>
  );
}
