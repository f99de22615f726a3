/** Four small programs with their pictures, and every command with its key. */
import type { JSX } from 'preact';
import { rehearse } from '../../../programs/turtle/course/check.ts';
import type { Drawing } from '../../../programs/turtle/drawing.ts';
import { translated } from '../../../programs/turtle/language/spelling.ts';
import { readScript } from '../../../programs/turtle/script.ts';
import { Sprite } from '../FloorView.tsx';
import { Code } from '../Code.tsx';
import { Squares } from '../Picture.tsx';
import { turtleWords } from '../words.ts';
import { Commands } from './Commands.tsx';
import './help.css';
import { words } from './words.ts';

const FLOOR = '7/7\n1,1,R\n';
const EXAMPLES = {
  walk: 'FORWARD 4\nRIGHT\nFORWARD 3',
  loop: 'REPEAT 4 (\n  FORWARD 4 RIGHT\n)',
  teach: 'TO BOX :n\n  REPEAT 4 (\n    FORWARD :n RIGHT\n  )\nEND\nBOX 2 BOX 4',
  feel: 'RIGHT 45\nWHILE NOT WALL (\n  FORWARD 1\n)',
};

function Example({ name }: { name: keyof typeof EXAMPLES }): JSX.Element {
  const drawing = rehearse(readScript(FLOOR + EXAMPLES[name])).book.drawing as Drawing;
  const lines = translated(turtleWords(), EXAMPLES[name].replaceAll('BOX', words().box)).split('\n');
  return (
    <li>
      <svg viewBox="-0.3 -0.3 7.6 7.6" aria-hidden="true">
        <Squares drawing={drawing} />
        <Sprite drawing={drawing} />
      </svg>
      <div>
        <p>{words().lessons[name]}</p>
        {lines.map((text) => (
          <Code text={text} />
        ))}
      </div>
    </li>
  );
}

export function Help(): JSX.Element {
  const help = words();
  return (
    <>
      <p class="lead">{help.lead}</p>
      <ol class="lessons">
        {(Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[]).map((name) => (
          <Example name={name} />
        ))}
      </ol>
      <p>{help.keys}</p>
      <Commands />
      <p class="small-print">{help.sums}</p>
    </>
  );
}
