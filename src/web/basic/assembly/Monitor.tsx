/** Memory, as instructions or as bytes. */
import { ChevronDown, ChevronUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { DEFAULT_ORIGIN } from '../../../formats/assembly/assemble.ts';
import { instructionAt, type Instruction } from '../../../formats/assembly/disassemble.ts';
import { ADDRESSES, WRITABLE_LIMIT } from '../../../machine/memory.ts';
import { hexByte, hexWord } from '../../../programs/basic/text/binary.ts';
import { characterOf } from '../../../programs/basic/text/characters.ts';
import { Button, keepFocus } from '../../ui/Button.tsx';
import type { Session } from './session.ts';
import { words } from './words.ts';

export interface MonitorProps {
  readonly session: Session;
  readonly toggleRow: (row: number) => void;
}

const POINTERS = ['X', 'Y', 'U', 'S', 'P'] as const;
const VIEWS = ['code', 'memory'] as const;
const ROWS = 32;
const ROW_BYTES = 8;
const wrapped = (address: number): number => (address + ADDRESSES) % ADDRESSES;

function instructionsFrom({ code }: Session, start: number): Instruction[] {
  let next = start;
  return Array.from({ length: ROWS }, () => {
    const instruction = instructionAt((address) => code.peek(address), next);
    next = wrapped(next + instruction.bytes.length);
    return instruction;
  });
}

function Code({ session, toggleRow, rows }: MonitorProps & { rows: readonly Instruction[] }): JSX.Element {
  const { code, sources } = session;
  const toggle = (address: number): void =>
    sources.page.host.act(() => session.toggleBreakpoint(address, toggleRow));
  return (
    <>
      {rows.map(({ address, bytes, mnemonic, operands }) => (
        <button
          type="button"
          key={address}
          title={words().breakpoint}
          aria-pressed={code.breakpoints.has(address)}
          aria-current={code.isStopped && address === code.registers.P && 'step'}
          onMouseDown={keepFocus}
          onClick={() => toggle(address)}
        >
          <span>{hexWord(address)}</span>{' '}
          <code>
            <b>{mnemonic}</b> {operands}
          </code>{' '}
          <span>{bytes.map(hexByte).join('')}</span>
        </button>
      ))}
    </>
  );
}

function Bytes({ session: { code }, start }: { session: Session; start: number }): JSX.Element {
  return (
    <>
      {Array.from({ length: ROWS }, (_, row) => {
        const address = wrapped(start + row * ROW_BYTES);
        const bytes = Array.from({ length: ROW_BYTES }, (_, index) => code.peek(address + index));
        return (
          <p>
            <span>{hexWord(address)}</span> <code>{bytes.map(hexByte).join(' ')}</code>{' '}
            <span>{bytes.map((byte) => (byte < 0x20 || byte > 0x7f ? '·' : characterOf(byte)))}</span>
          </p>
        );
      })}
    </>
  );
}

export function Monitor({ session, toggleRow }: MonitorProps): JSX.Element {
  const { code } = session;
  const origin = session.lastAssembly.placed[0]?.address ?? DEFAULT_ORIGIN;
  const [view, setView] = useState<(typeof VIEWS)[number]>('code');
  const [starts, setStarts] = useState({ code: origin, memory: origin });
  const list = useRef<HTMLDivElement>(null);
  const start = starts[view];
  const rows = instructionsFrom(session, starts.code);
  const goTo = (address: number, which = view): void => {
    setStarts({ ...starts, [which]: wrapped(address) });
    if (which === view) list.current?.scrollTo(0, 0);
  };

  // The listing follows each stop, and between two it stays where it is put.
  const stop = code.isStopped && code.registers.P < WRITABLE_LIMIT ? code.registers.P : undefined;
  useLayoutEffect(() => {
    if (stop !== undefined && !rows.some(({ address }) => address === stop)) goTo(stop, 'code');
    list.current?.querySelector('[aria-current=step]')?.scrollIntoView({ block: 'nearest' });
  }, [stop, view]);

  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const typed = (new FormData(event.currentTarget).get('address') as string).trim().toUpperCase();
    const register = POINTERS.find((name) => name === typed);
    goTo(register ? code.registers[register] : parseInt(typed.replace(/^[$&]/, ''), 16));
    event.currentTarget.reset();
  };
  const next = view === 'code' ? (rows.at(-1)?.address ?? start) : start + ROWS * ROW_BYTES;
  const previous = start - (view === 'code' ? ROWS : ROWS * ROW_BYTES);
  return (
    <section class="monitor" aria-label={words().monitor}>
      <form class="editor-tabs" onSubmit={submit}>
        {VIEWS.map((name) => (
          <Button label={words().views[name]} pressed={name === view} run={() => setView(name)} />
        ))}
        <input
          name="address"
          required
          pattern=" *(([$&]|0[xX])?[0-9a-fA-F]{1,4}|[xyuspXYUSP]) *"
          placeholder={hexWord(start)}
          aria-label={words().address}
          title={words().addressHint}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
        />
        <Button icon={ChevronUp} label={words().previous} showsLabel="never" run={() => goTo(previous)} />
        <Button icon={ChevronDown} label={words().next} showsLabel="never" run={() => goTo(next)} />
      </form>
      <div
        key={view}
        class="monitor-rows"
        ref={list}
        tabIndex={0}
        role="group"
        aria-label={words().views[view]}
      >
        {view === 'code' ? (
          <Code session={session} toggleRow={toggleRow} rows={rows} />
        ) : (
          <Bytes session={session} start={start} />
        )}
      </div>
    </section>
  );
}
