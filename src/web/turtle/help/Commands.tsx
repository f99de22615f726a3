/** Every command with its key, by topic. */
import type { JSX } from 'preact';
import { keysFor } from '../../../programs/turtle/labels.ts';
import { COMMAND_NAMES, TOPICS, VOCABULARY } from '../../../programs/turtle/language/commands.ts';
import { usageIn } from '../../../programs/turtle/language/spelling.ts';
import { Code } from '../Code.tsx';
import { turtleWords } from '../words.ts';
import './help.css';
import { words } from './words.ts';

export function Commands(): JSX.Element {
  return (
    <>
      {TOPICS.map((topic) => (
        <>
          <h3>{words().topics[topic]}</h3>
          <ul class="commands">
            {COMMAND_NAMES.filter((name) => VOCABULARY[name].topic === topic).map((name) => (
              <li>
                <Code text={usageIn(turtleWords(), name)} />
                <p>{turtleWords().commands[name].does}</p>
                <span>
                  {keysFor(name).map((key) => (
                    <kbd>{key}</kbd>
                  ))}
                </span>
              </li>
            ))}
          </ul>
        </>
      ))}
    </>
  );
}
