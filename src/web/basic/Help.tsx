/** A first program, step by step, and every keyword. */
import type { JSX } from 'preact';
import { LCD_COLUMNS } from '../../machine/lcd.ts';
import { REFERENCE } from '../../programs/basic/reference.ts';
import { worded } from '../language.ts';
import { Dots } from '../ui/Dots.tsx';
import { words } from './help-words.ts';

/** What is pressed or typed at each step, and what the LCD then shows. */
const STEPS = [
  { name: 'calculate', keys: ['2^10', 'ENTER'], shows: '1024'.padStart(26) },
  { name: 'write', keys: ['MODE', '10 PRINT "HI"', 'ENTER'], shows: '10:PRINT "HI"' },
  { name: 'run', keys: ['MODE', 'RUN', 'ENTER'], shows: 'HI' },
] as const;

export function Help(): JSX.Element {
  const { help } = words();
  return (
    <>
      <p class="lead">{help.lead}</p>
      <ol class="steps">
        {STEPS.map(({ name, keys, shows }) => (
          <li>
            <p>
              {help.steps[name]}{' '}
              <span>
                {keys.map((key) => (/^(MODE|ENTER)$/.test(key) ? <kbd>{key}</kbd> : <code>{key}</code>))}
              </span>
            </p>
            <Dots of={shows} width={LCD_COLUMNS} />
          </li>
        ))}
      </ol>
      <p>{help.more}</p>
      <h3>{help.keywords}</h3>
      {REFERENCE.map(({ title, entries }) => (
        <details class="reference">
          <summary>{worded(title)}</summary>
          <dl>
            {entries.map(({ usage, does }) => (
              <>
                <dt>
                  <code>{usage}</code>
                </dt>
                <dd>{worded(does)}</dd>
              </>
            ))}
          </dl>
        </details>
      ))}
    </>
  );
}
