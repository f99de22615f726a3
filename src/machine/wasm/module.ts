/** Turns the code of one function into a WebAssembly module, and that into a function on a memory. */
import { Label, unsigned, type Code, type Import, type Locals, type Signature } from './code.ts';

/** The little of WebAssembly that is used. The core is compiled without any host's types. */
interface Engine {
  readonly Memory: new (size: { initial: number; maximum: number }) => Heap;
  readonly Module: new (bytes: Uint8Array) => object;
  readonly Instance: new (module: object, imports: object) => { exports: { run: Compiled } };
}

export interface Heap {
  readonly buffer: ArrayBuffer;
}

export interface WasmFunction extends Signature {
  readonly locals: Locals;
  readonly body: Code;
}

export type Compiled = (...values: number[]) => number;

/** The browser has no WebAssembly, or the site's content security policy forbids it. */
export class NoWebAssembly extends Error {}

const PAGE_BYTES = 0x10000;
const HEAP_BYTES = 8 * PAGE_BYTES;
const PAGES = HEAP_BYTES / PAGE_BYTES;
const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const END = 0x0b;
const SECTION = { types: 1, imports: 2, functions: 3, exports: 7, code: 10 };

const engine = (): Engine | undefined => (globalThis as unknown as { WebAssembly?: Engine }).WebAssembly;

/** Without WebAssembly it still holds bytes, so that nothing saved is lost. */
export function newHeap(): Heap {
  const Memory = engine()?.Memory;
  return Memory ? new Memory({ initial: PAGES, maximum: PAGES }) : { buffer: new ArrayBuffer(HEAP_BYTES) };
}

class Writer {
  readonly bytes: number[] = [];
  /** What the code calls, in the order of their numbers. */
  readonly imports: Import[] = [];
  private depth = 0;

  write(code: Code): this {
    if (typeof code === 'number') this.bytes.push(code);
    else if (Array.isArray(code)) {
      for (let index = 0; index < code.length; index++) {
        const part = code[index] as Code;
        if (typeof part === 'number') this.bytes.push(part);
        else this.write(part);
      }
    } else if (code instanceof Label) this.write(unsigned(this.depth - 1 - code.depth));
    else if ('calls' in code) {
      const known = this.imports.indexOf(code.calls);
      this.write([0x10, unsigned(known < 0 ? this.imports.push(code.calls) - 1 : known)]);
    } else if ('opens' in code) {
      if (code.label) code.label.depth = this.depth;
      this.write(code.opens).depth++;
      this.write(code.body).write(END).depth--;
    }
    return this;
  }
}

const bytesOf = (code: Code): number[] => new Writer().write(code).bytes;
const list = (items: readonly Code[]): Code => [unsigned(items.length), items];
const name = (text: string): Code => list(Array.from(text, (char) => char.charCodeAt(0)));
const section = (id: number, items: readonly Code[]): Code => [id, list(bytesOf(list(items)))];
const typeOf = ({ params, result }: Signature): Code => [0x60, list(params), list(result ? [result] : [])];

export interface EncodedModule {
  readonly bytes: Uint8Array;
  readonly imports: readonly Import[];
}

export function encodeModule(wasmFunction: WasmFunction): EncodedModule {
  const locals = wasmFunction.locals.types.slice(wasmFunction.params.length).map((type) => [1, type]);
  const { bytes: body, imports } = new Writer().write([list(locals), wasmFunction.body, END]);
  const own = unsigned(imports.length);
  const codeHead = bytesOf([1, unsigned(body.length)]);
  const head = bytesOf([
    HEADER,
    section(SECTION.types, [...imports, wasmFunction].map(typeOf)),
    section(SECTION.imports, [
      [name('host'), name('heap'), 0x02, 0x01, PAGES, PAGES],
      ...imports.map((_, index) => [name('host'), name(String(index)), 0x00, unsigned(index)]),
    ]),
    section(SECTION.functions, [own]),
    section(SECTION.exports, [[name('run'), 0x00, own]]),
    [SECTION.code, unsigned(codeHead.length + body.length), codeHead],
  ]);
  const bytes = new Uint8Array(head.length + body.length);
  bytes.set(head);
  bytes.set(body, head.length);
  return { bytes, imports };
}

/** Whether modules may be compiled here. */
function mayCompile(found: Engine | undefined): found is Engine {
  try {
    return found !== undefined && Boolean(new found.Module(Uint8Array.from(HEADER)));
  } catch {
    return false;
  }
}

let checked: Engine | undefined;

export function instantiate({ bytes, imports }: EncodedModule, heap: Heap): Compiled {
  const found = engine();
  if (found !== checked && mayCompile(found)) checked = found;
  if (!found || found !== checked) throw new NoWebAssembly();
  const host = { ...imports.map(({ run }) => run), heap };
  return new found.Instance(new found.Module(bytes), { host }).exports.run;
}
