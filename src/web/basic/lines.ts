/** BASIC's memory and files as lines of text, by which History tells one version from another. */
import { fromBase64 } from '@exodus/bytes/base64.js';
import { textOf } from '../../formats/listing-draft.ts';
import { recordsOf } from '../../programs/basic/files/data.ts';
import type { Dump } from '../../programs/basic/files/dump.ts';
import { elementsOf } from '../../programs/basic/files/variable.ts';
import { useOf } from '../../programs/basic/memory/uses.ts';
import type { WorkArea } from '../../programs/basic/memory/work-area.ts';
import { restoreMemory, spareWorkArea, type BasicWork } from '../../programs/basic/run/saved.ts';
import { hexByte, hexWord } from '../../programs/basic/text/binary.ts';
import { shownText } from '../../programs/basic/text/characters.ts';
import { words } from './words.ts';

const ROW_BYTES = 8;
/** The system's page that a PC-1500A leaves to machine code. */
const CODE_AREA = [0x7c01, 0x8000] as const;

const shown = (value: number | string): string =>
  typeof value === 'string' ? `"${shownText(value)}"` : String(value);

/** Rows of nothing but zeros are left out. */
export function dumpLines({ address, bytes }: Dump): string[] {
  const lines: string[] = [];
  for (let at = 0; at < bytes.length; at += ROW_BYTES) {
    const row = bytes.subarray(at, at + ROW_BYTES);
    if (row.some(Boolean))
      lines.push(words().bytesAt(hexWord(address + at), Array.from(row, hexByte).join(' ')));
  }
  return lines;
}

export function dataLines(bytes: Uint8Array): string[] {
  return recordsOf(bytes).map((record) =>
    record.flatMap((variable) => (variable.isDamaged ? '?' : elementsOf(variable).map(shown))).join(', '),
  );
}

function variableLines({ variables }: WorkArea): string[] {
  return variables
    .list()
    .map(
      ({ name, bounds, values }) =>
        `${name}${bounds.length > 0 ? `(${bounds.join()})` : ''}=${values.map(shown).join()}`,
    );
}

/** What was POKEd or loaded where neither the program nor its variables lie. */
function codeLines(workArea: WorkArea): string[] {
  const { bytes, ram } = workArea.memory;
  const areas = [[ram.start, Math.min(ram.end, CODE_AREA[0])], CODE_AREA] as const;
  return areas.flatMap(([address, end]) =>
    dumpLines({
      address,
      bytes: bytes.slice(address, end).map((byte, at) => (byte && !useOf(workArea, address + at) ? byte : 0)),
    }),
  );
}

export function workLines({ draft, image, workspace: saved }: BasicWork): string[] {
  const listing = textOf(draft, fromBase64(image)).split('\n');
  if (!saved) return listing;
  const workArea = spareWorkArea();
  restoreMemory(workArea, saved);
  const reserved = workArea.reserve.texts.flat().flatMap((text) => (text ? [`RESERVE ${text}`] : []));
  return [...listing, ...variableLines(workArea), ...reserved, ...codeLines(workArea)];
}
