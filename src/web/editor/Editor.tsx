/** The editor's panel: its buttons, the text, and the variables. */
import { CircleDot, ListOrdered, Play, Square, StepForward, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { focusMachine } from '../input/focus.ts';
import { Button } from '../ui/Button.tsx';
import { usePage } from '../ui/page-hooks.ts';
import { words as pageWords } from '../words.ts';
import './editor.css';
import { toggleBreakpoint } from './marks.ts';
import type { Subject, Watched } from './subject.ts';
import { TextView } from './text-view.ts';
import { words } from './words.ts';

const REFRESH_MS = 80;

/** A view outlives the panel, so that closing it loses neither the cursor nor the way back. */
const views = new WeakMap<Subject, TextView>();

/** An array opens only when asked. */
function Variable({ name, value }: Watched): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  if (typeof value === 'string') {
    return (
      <p>
        <b>{name}</b> {value}
      </p>
    );
  }
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <b>{name}</b>
      </summary>
      <ul>
        {isOpen &&
          value.map(([subscript, item]) => (
            <li>
              <span>{subscript}</span> {item}
            </li>
          ))}
      </ul>
    </details>
  );
}

export function Editor({ subject }: { subject: Subject }): JSX.Element {
  const page = usePage();
  const { host, isEditorOpen } = page;
  const text = views.get(subject) ?? new TextView(page, subject);
  views.set(subject, text);
  const holder = useRef<HTMLDivElement>(null);
  const [, setRefreshes] = useState(0);

  useLayoutEffect(() => {
    holder.current?.replaceChildren(text.element);
    return text.open();
  }, [text]);

  useEffect(() => {
    let timer: number | undefined;
    const refresh = (): void => {
      timer = undefined;
      text.markCurrent();
      setRefreshes((count) => count + 1);
    };
    refresh();
    const stop = host.listen(() => (timer ??= window.setTimeout(refresh, REFRESH_MS)));
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [text]);

  const close = (): void => {
    isEditorOpen.value = false;
    focusMachine();
  };
  const { Head, Foot } = subject;
  const size = subject.size?.();
  const [isRunning, isPaused] = [subject.isRunning(), subject.isPaused()];
  const hasNothingToRun = text.view.state.doc.length === 0 && !isRunning && !isPaused;
  return (
    <section
      class="editor card"
      aria-label={pageWords().editor}
      data-takes-keys
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || event.defaultPrevented) return;
        event.preventDefault();
        close();
      }}
    >
      <div class="editor-bar">
        <Button
          icon={Play}
          label={isPaused ? words().goOn : words().run}
          isPrimary
          disabled={hasNothingToRun}
          run={() => text.command('run')}
        />
        <Button
          icon={StepForward}
          label={words().step}
          disabled={hasNothingToRun}
          run={() => text.command('step')}
        />
        <Button
          icon={Square}
          label={words().stop}
          showsLabel="never"
          disabled={!isRunning && !isPaused}
          run={() => text.command('stop')}
        />
        <Button
          icon={CircleDot}
          label={words().breakpoint}
          showsLabel="never"
          run={() => toggleBreakpoint(text.view)}
        />
        <Button icon={X} label={words().close} showsLabel="never" run={close} />
      </div>
      {Head && <Head />}
      <div class="editor-text" ref={holder} />
      <p class="editor-problem" role="status">
        {text.problem.value}
      </p>
      <div class="editor-state" tabIndex={0} role="group" aria-label={words().variables}>
        {subject.state().map((watched) => (
          <Variable key={watched.name} {...watched} />
        ))}
      </div>
      {Foot && (
        <Foot toggleBreakpoint={(row) => toggleBreakpoint(text.view, text.view.state.doc.line(row).from)} />
      )}
      {size && (
        <div class="editor-foot">
          <meter value={size.bytes} max={size.room} aria-label={words().memory} />
          <span>{words().bytes(size.bytes, size.room)}</span>
          {subject.renumber && (
            <Button icon={ListOrdered} label={words().renumber} run={() => text.renumber()} />
          )}
        </div>
      )}
    </section>
  );
}
