/** Below the source: the monitor, the code's size and place, and the ways to keep it. */
import { Cpu, Download, LibraryBig } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { aboutGaps, dumpOf } from '../../../formats/assembly/assemble.ts';
import { fileNameFor } from '../../../formats/file-names.ts';
import { packDump } from '../../../programs/basic/files/dump.ts';
import { hexWord } from '../../../programs/basic/text/binary.ts';
import { STAND_IN_NAMES, TAPE_NAME_BYTES } from '../../../programs/basic/files/kinds.ts';
import { shelfAction } from '../../actions.ts';
import { download } from '../../files/download.ts';
import { focusMachine } from '../../input/focus.ts';
import { worded } from '../../language.ts';
import { inform } from '../../messages.ts';
import { Button } from '../../ui/Button.tsx';
import './assembly.css';
import { Monitor, type MonitorProps } from './Monitor.tsx';
import { Registers } from './Registers.tsx';
import type { Session } from './session.ts';
import { words } from './words.ts';

function shelve({ assembly, sources: { page, source } }: Session): void {
  const dump = dumpOf(assembly);
  const bytes = packDump(dump);
  const warnings = aboutGaps(assembly, dump).map((text) => worded(text));
  page.host.act(({ device }) => {
    const shelf = device.shelf.personal;
    const name = source?.name
      ? fileNameFor(source.name).toUpperCase().slice(0, TAPE_NAME_BYTES).trim()
      : shelf.spareName(STAND_IN_NAMES.code, 'code', bytes);
    shelf.put({ name, kind: 'code', bytes });
    inform([words().shelved(name), ...warnings].join(' '), shelfAction(page));
  });
}

function sizeOf({ lastAssembly: { placed, mistakes }, sources }: Session): string {
  const [first] = placed;
  const bytes = placed.reduce((sum, { length }) => sum + length, 0);
  if (!first || mistakes.length > 0) return '';
  const size = words().size(bytes, `$${hexWord(first.address)}`);
  return sources.isUnloaded.value ? `${size} · ${words().unloaded}` : size;
}

export function Foot({ session, toggleRow }: MonitorProps): JSX.Element {
  const { sources, text, code } = session;
  const { showsMonitor } = sources;
  useEffect(() => () => session.dropBreakpoints(), [session]);
  // Keys that are meant for running code must not land in its source, which takes the focus as it opens.
  useLayoutEffect(
    () =>
      queueMicrotask(() => {
        if (session.isRunning) focusMachine();
      }),
    [session],
  );
  const save = (): void => download(`${fileNameFor(sources.source?.name)}.asm`, text);
  return (
    <>
      {(showsMonitor.value || code.isStopped) && (
        <Registers values={{ ...code.registers }} isStopped={code.isStopped} />
      )}
      {showsMonitor.value && <Monitor session={session} toggleRow={toggleRow} />}
      <div class="editor-foot assembly-foot">
        <span>{sizeOf(session)}</span>
        <Button icon={Download} label={words().save} showsLabel="never" disabled={!text} run={save} />
        <Button
          icon={LibraryBig}
          label={words().shelve}
          showsLabel="never"
          disabled={!text}
          run={() => shelve(session)}
        />
        <Button
          icon={Cpu}
          label={words().monitor}
          pressed={showsMonitor.value}
          run={() => (showsMonitor.value = !showsMonitor.value)}
        />
      </div>
    </>
  );
}
