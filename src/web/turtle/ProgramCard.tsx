/** The program so far, with the command that is running marked, and the buttons that run it. */
import { Play, Square, StepForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { linesOf } from '../../programs/turtle/script.ts';
import { Button } from '../ui/Button.tsx';
import { useBeforePaint } from '../ui/hooks.ts';
import { useMachine } from '../ui/page-hooks.ts';
import { Code } from './Code.tsx';
import type { InStudio } from './studio.ts';
import './listing.css';
import { Typing } from './Typing.tsx';
import { words } from './words.ts';

/** Of a longer program, those around the marked command or else the last. The editor has them all. */
const SHOWN_LINES = 120;

function Controls({ studio }: InStudio): JSX.Element {
  const { turtle } = studio;
  const isBusy = useMachine(() => studio.isBusy);
  const isPaused = useMachine(() => turtle.runner.isPaused);
  const isEmpty = useMachine(() => !turtle.book.source);
  return (
    <div class="controls">
      <Button
        icon={Play}
        label={isPaused ? words().goOn : words().run}
        isPrimary
        disabled={isEmpty}
        run={() => studio.run()}
      />
      <Button icon={StepForward} label={words().step} disabled={isEmpty} run={() => studio.step()} />
      {isBusy && <Button icon={Square} label={words().stop} run={() => studio.stop()} />}
    </div>
  );
}

function Values({ studio: { turtle } }: InStudio): JSX.Element | null {
  const values = useMachine(() => turtle.values.map((pair) => pair.join(' = ')).join('\n'));
  return values ? (
    <p class="values">
      {values.split('\n').map((value) => (
        <code>{value}</code>
      ))}
    </p>
  ) : null;
}

export function ProgramCard({ studio }: InStudio): JSX.Element {
  const { turtle, page } = studio;
  const source = useMachine(() => turtle.book.source);
  const marked = useMachine(() => turtle.marked);
  const lines = useMemo(() => (source.trim() ? [...linesOf(source.trimEnd())] : []), [source]);
  const end = marked ? Math.max(SHOWN_LINES, marked.line.number + SHOWN_LINES / 2) : lines.length;
  const scroller = useRef<HTMLDivElement>(null);

  const follow = (): void => {
    const port = scroller.current as HTMLElement;
    const top = port.querySelector('mark')?.offsetTop;
    if (top === undefined) port.scrollTop = port.scrollHeight;
    else if (Math.abs(top - port.scrollTop - port.clientHeight / 2) > port.clientHeight * 0.4)
      port.scrollTop = top - port.clientHeight / 2;
  };
  useBeforePaint(follow, [source, marked]);

  return (
    <section class="listing" aria-label={words().program}>
      <div
        class="lines"
        style={{ paddingLeft: `${0.4 + 0.5 * String(lines.length).length}em` }}
        ref={scroller}
        tabIndex={0}
        role="group"
        aria-label={words().program}
        data-scrolls
        onDblClick={() => (page.isEditorOpen.value = page.allows.editor)}
      >
        {lines.slice(Math.max(0, end - SHOWN_LINES), end).map(({ text, number }) => (
          <p key={number} data-line={number}>
            <Code text={text} marked={marked?.line.number === number ? marked : undefined} />
          </p>
        ))}
        <Typing studio={studio} onTyped={follow} />
        {lines.length === 0 && (
          <p class="advice">
            {page.allows.editor ? words().emptyProgram : words().emptyProgramWithoutEditor}
          </p>
        )}
      </div>
      <Values studio={studio} />
      <Controls studio={studio} />
    </section>
  );
}
