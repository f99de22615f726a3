/** The line being typed, in full, below the lines whose bracket or procedure is still open. */
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useMachine } from '../ui/page-hooks.ts';
import { Code } from './Code.tsx';
import type { InStudio } from './studio.ts';
import { turtleWords } from './words.ts';

const SHOWN_OPEN_LINES = 12;

export function Typing({ studio: { turtle }, onTyped }: InStudio & { onTyped?: () => void }): JSX.Element {
  const open = useMachine(() =>
    turtle.reader.openLines
      .slice(-SHOWN_OPEN_LINES)
      .map(({ text }) => text)
      .join('\n'),
  );
  const question = useMachine(() => turtle.prompt.question);
  const typed = useMachine(() => turtle.prompt.editor.text);
  useEffect(() => onTyped?.(), [open, typed]);
  return (
    <div class="typing" aria-hidden="true">
      {open &&
        open.split('\n').map((text) => (
          <p class="open">
            <Code text={text} />
          </p>
        ))}
      <p>
        <code class="prompt">{turtleWords().prompts[question]}</code>
        <Code text={typed} />
      </p>
    </div>
  );
}
