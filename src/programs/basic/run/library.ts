/** The TypeScript that compiled code calls. */
import type { Device } from '../../../machine/device.ts';
import type { Ports } from '../../../machine/processor/ports.ts';
import { F64, I32, type Import, type ValueType } from '../../../machine/wasm/code.ts';
import { BINARY_FUNCTIONS, type Library } from '../compiler/library.ts';
import { ERROR, fail } from '../errors.ts';
import { MAX_BOUND } from '../memory/head.ts';
import type { Chance } from '../memory/chance.ts';
import { startOf } from '../memory/lines.ts';
import { FIXED_NAMES, fixedAddress, nameIn } from '../memory/names.ts';
import type { Stacks } from '../memory/stacks.ts';
import { leftOf, middleOf, rightOf } from '../memory/texts.ts';
import type { WorkArea } from '../memory/work-area.ts';
import * as decimal from '../numbers/decimal.ts';
import * as maths from '../numbers/maths.ts';
import { leadingNumber, standardForm } from '../numbers/notation.ts';
import { SIGNATURES, type FunctionName } from '../syntax/expression-tree.ts';
import { say } from '../words.ts';
import type { DataReader } from './data.ts';
import type { Keys } from './keys.ts';
import type { Pace } from './pace.ts';
import type { Screen } from './screen.ts';
import type { Search } from './search.ts';
import type { Time } from './time.ts';

interface Parts {
  readonly device: Device;
  readonly workArea: WorkArea;
  readonly stacks: Stacks;
  readonly chance: Chance;
  readonly pace: Pace;
  readonly search: Search;
  readonly data: DataReader;
  readonly ports: Ports;
  readonly screen: Screen;
  readonly keys: Keys;
  readonly time: Time;
}

const { wholeIn, signedWord } = decimal;

const giving = (result: ValueType, params: ValueType[], run: Import['run']): Import => ({
  params,
  result,
  run,
});
const doing = (params: ValueType[], run: Import['run']): Import => ({ params, run });

function operator(exact: Import['run'], rounded: Import['run']): Library['operators']['+'] {
  return { exact: giving(F64, [F64, F64], exact), rounded: giving(F64, [F64, F64], rounded) };
}

const OPERATORS: Library['operators'] = {
  '+': operator(decimal.add, decimal.roundedSum),
  '-': operator(
    (a, b) => decimal.add(a, -b),
    (a, b) => decimal.roundedSum(a, -b),
  ),
  '*': operator(decimal.multiply, decimal.roundedProduct),
  '/': operator(decimal.divide, decimal.roundedQuotient),
  '^': operator(
    (a, b) => maths.power(a, b),
    (a, b) => decimal.rounded(maths.power(a, b)),
  ),
};

function status({ memory, program, variables, system }: WorkArea, which: number): number {
  const size = program.end - program.start;
  return (
    [memory.ram.end - program.end, size > 1 ? size : 0, program.end, variables.lowest][which] ??
    system.leftLine
  );
}

/** Plays what PEEK# or POKE# has done to the buzzer. In turbo the clicks would be far too many to hear. */
function soundPorts({ device, workArea, ports }: Parts): void {
  if (device.settings.turbo || workArea.system.isMuted) ports.buzzer.discard();
  else ports.buzzer.flush();
}

/** Their arguments keep all twelve digits. */
function functionsOf(parts: Parts): Library['functions'] {
  const { workArea, chance, screen, keys, time, pace, ports } = parts;
  const { memory, system, texts } = workArea;
  const all: Record<keyof Library['functions'], Import['run']> = {
    SQR: maths.squareRoot,
    LN: maths.naturalLog,
    LOG: maths.commonLog,
    EXP: maths.exponential,
    SIN: (x) => maths.sine(x, system.angle),
    COS: (x) => maths.cosine(x, system.angle),
    TAN: (x) => maths.tangent(x, system.angle),
    ASN: (x) => maths.arcSine(x, system.angle),
    ACS: (x) => maths.arcCosine(x, system.angle),
    ATN: (x) => maths.arcTangent(x, system.angle),
    DEG: maths.toDecimalDegrees,
    DMS: maths.toMinutesAndSeconds,
    RND: (range) => chance.draw(range),

    ASC: (text) => texts.firstCode(text),
    VAL: (text) => leadingNumber(texts.codes(text)),
    CHR$: (code) => texts.character(wholeIn(code, 0, 255)),
    STR$: (x) => texts.of(standardForm(decimal.cutToTenDigits(x))),
    LEFT$: leftOf,
    RIGHT$: rightOf,
    MID$: middleOf,

    INKEY$: () => texts.character(keys.poll()),
    TIME: () => time.read(pace.catchUpClock().wallMs),
    POINT: (column) => screen.point(column),
    MEM: () => status(workArea, 0),
    STATUS: (which) => status(workArea, wholeIn(which, 0, 255)),
    PEEK: (address) => memory.peek(wholeIn(address, 0, 0xffff)),
    'PEEK#'(address) {
      const byte = ports.read(wholeIn(address, 0, 0xffff), pace.pendingMs);
      soundPorts(parts);
      return byte;
    },
  };
  const imports = Object.entries(all).map(([name, run]) => {
    const [result, ...params] = SIGNATURES[name as FunctionName].map((type) => (type === 'text' ? I32 : F64));
    return [
      name,
      giving(BINARY_FUNCTIONS.includes(name as FunctionName) ? I32 : (result as ValueType), params, run),
    ];
  });
  return Object.fromEntries(imports) as Library['functions'];
}

export function libraryOf(parts: Parts): Library {
  const { workArea, stacks, search, ports, pace } = parts;
  const { memory, texts, variables } = workArea;
  return {
    operators: OPERATORS,
    functions: functionsOf(parts),
    rounded: giving(F64, [F64], decimal.rounded),

    readText: giving(I32, [I32, I32], (address, capacity) => texts.read(address, capacity)),
    storeText: doing([I32, I32, I32], (address, capacity, text) => texts.store(address, capacity, text)),
    join: giving(I32, [I32, I32], (a, b) => texts.join(a, b)),
    order: giving(I32, [I32, I32, I32], (a, b, room) => texts.order(a, b, room)),
    make: giving(I32, [I32], (word) => variables.made(nameIn(word)?.name as string).address),
    numbered: giving(I32, [I32, I32], (number, isText) =>
      fixedAddress(wholeIn(number, 1, FIXED_NAMES.length) - 1, isText !== 0),
    ),

    read: giving(F64, [I32], (isText) => parts.data.read(isText !== 0)),

    openLoop: doing([I32, F64, F64, I32], (counter, limit, step, body) =>
      stacks.openLoop(
        counter,
        signedWord(limit),
        signedWord(step) || fail(ERROR.range, say.why.wholeStep()),
        body,
      ),
    ),
    unwind: doing([I32], (counter) => stacks.unwindTo(counter)),
    seek: giving(I32, [F64, I32, I32], (target, isText, from) =>
      startOf(search.line(isText ? texts.codes(target) : target, from, false)),
    ),
    POKE: doing([I32, I32], (address, byte) => memory.poke(address & 0xffff, wholeIn(byte, 0, 255))),
    'POKE#': doing([I32, I32], (address, byte) => {
      ports.write(address & 0xffff, wholeIn(byte, 0, 255), pace.pendingMs);
      soundPorts(parts);
    }),

    fail: doing([I32], (code) => fail(code)),
    failSubscript: doing([I32, I32], (subscript, count) =>
      fail(count === 0 ? ERROR.noArray : subscript >>> 0 > MAX_BOUND ? ERROR.range : ERROR.subscript),
    ),
    failUnended: doing([], () => fail(ERROR.syntax, say.why.mustEndLine())),
  };
}
