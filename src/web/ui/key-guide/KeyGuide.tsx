/** Leads through typing and running a program, with the next key lit on the keypad. */
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { wordsOf } from '../../language.ts';
import { useLitKeys } from '../lit-keys.ts';
import { usePage } from '../page-hooks.ts';
import { followSteps, startOf, type GuideProgress } from './guide-progress.ts';
import { stepsFor, type Step } from './key-advice.ts';
import './key-guide.css';

const words = wordsOf('keyGuide');

export function useKeyGuide(lines: readonly string[]): GuideProgress & { steps: readonly Step[] } {
  const { host } = usePage();
  const steps = useMemo(() => stepsFor(lines), [lines]);
  const [progress, setProgress] = useState(startOf(steps));
  useLayoutEffect(() => followSteps(host, steps, setProgress), [host, steps]);
  useLitKeys([progress.key]);
  return { ...progress, steps };
}

export function ToType({ progress }: { progress: GuideProgress }): JSX.Element {
  const { step, key, typed, isDetour, isSlip } = progress;
  return (
    <div class="to-type">
      {step.line && (
        <code>
          <mark>{step.line.slice(0, typed)}</mark>
          {step.line.slice(typed)}
        </code>
      )}
      <p aria-live="polite">
        {words()[isSlip ? 'slip' : isDetour ? 'detour' : 'press']} <kbd>{key}</kbd>
      </p>
    </div>
  );
}
