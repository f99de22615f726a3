/** Files to and from a CE-158, by Web Serial. The line has no handshake, so the sender keeps to the machine's pace. */
import { ce158Extent, ce158Parts } from '../../../formats/image.ts';
import type { TapeFile } from '../../../formats/tape-file.ts';
import { Refusal } from '../../../machine/phrase.ts';
import type { Transfer } from '../../sound/tape-player.ts';
import { say } from './words.ts';

export interface SerialPort {
  readonly readable: ReadableStream<Uint8Array>;
  readonly writable: WritableStream<Uint8Array>;
  open(options: { baudRate: number; bufferSize: number }): Promise<void>;
  close(): Promise<void>;
}

export const serial = (navigator as { serial?: { requestPort(): Promise<SerialPort> } }).serial;

const PAUSE_MS = { afterByte: 1, afterHeader: 300, beforeVariable: 4000, beforeClosing: 500 };
/** With the start bit and the stop bit. */
const BITS_PER_BYTE = 10;
/** This much silence ends a file. */
const SILENCE_MS = 5000;
const STRAY_BYTES = 8;
/** Far above any file, whose header counts in 16 bits. */
const MOST_BYTES = 1 << 18;

/** Ends early if the transfer is cancelled. */
function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal.aborted ? 0 : Math.ceil(ms));
    signal.addEventListener('abort', end);
  });
}

/** Undefined if no port is chosen. */
async function withPort<Result>(
  baudRate: number,
  work: (port: SerialPort) => Promise<Result>,
): Promise<Result | undefined> {
  const port = await serial?.requestPort().catch(() => undefined);
  if (!port) return undefined;
  await port.open({ baudRate, bufferSize: MOST_BYTES }).catch(() => {
    throw new Refusal(say.portBusy());
  });
  try {
    return await work(port);
  } catch (error) {
    throw error instanceof DOMException ? new Refusal(say.portLost()) : error;
  } finally {
    await port.close().catch(() => undefined);
  }
}

/** Gives true once all has gone out. */
export function sendFiles(
  files: readonly TapeFile[],
  baudRate: number,
  { signal, onProgress }: Transfer,
): Promise<boolean | undefined> {
  const parts = files.flatMap((file) =>
    ce158Parts(file).map((bytes) => ({
      bytes,
      pauseMs: file.kind === 'data' ? PAUSE_MS.beforeVariable : PAUSE_MS.afterHeader,
    })),
  );
  const total = parts.reduce((sum, { bytes }) => sum + bytes.length, 0);
  // A write ends when the byte is handed over, and not when it has gone out.
  const byteMs = (1000 * BITS_PER_BYTE) / baudRate + PAUSE_MS.afterByte;
  return withPort(baudRate, async (port) => {
    const writer = port.writable.getWriter();
    let sent = 0;
    try {
      for (const part of parts) {
        for (const byte of part.bytes) {
          if (signal.aborted) return false;
          await writer.write(Uint8Array.of(byte));
          onProgress(++sent / total);
          await pause(byteMs, signal);
        }
        await pause(part === parts.at(-1) ? PAUSE_MS.beforeClosing : part.pauseMs, signal);
      }
      return !signal.aborted;
    } finally {
      writer.releaseLock();
    }
  });
}

/** Waits for one file, however long that takes to begin. One that breaks off comes as far as it got. */
export function receiveFile(baudRate: number, { signal, onProgress }: Transfer): Promise<File | undefined> {
  return withPort(baudRate, async (port) => {
    const reader = port.readable.getReader();
    const stop = (): void => {
      reader.cancel().catch(() => undefined);
    };
    const bytes = new Uint8Array(MOST_BYTES);
    let [length, silence] = [0, 0];
    let extent: ReturnType<typeof ce158Extent>;
    signal.addEventListener('abort', stop);
    try {
      while (!signal.aborted && length < (extent?.end ?? MOST_BYTES)) {
        const { value } = await reader.read();
        if (!value) break;
        const taken = value.subarray(0, MOST_BYTES - length);
        bytes.set(taken, length);
        length += taken.length;
        extent ??= ce158Extent(bytes.subarray(0, length));
        if (extent?.end) onProgress(length / extent.end);
        clearTimeout(silence);
        // A stray byte, as when the interface is switched on, begins nothing.
        if (extent || length > STRAY_BYTES) silence = window.setTimeout(stop, SILENCE_MS);
      }
    } finally {
      clearTimeout(silence);
      reader.releaseLock();
    }
    if (signal.aborted) return undefined;
    if (!extent) throw new Refusal(length > 0 ? say.noHeader() : say.portLost());
    return new File(
      [bytes.slice(extent.start, Math.min(length, extent.end ?? length))],
      `${extent.name ?? 'PC-1500'}.img`,
    );
  });
}
