/** The parts that statements work on. Each owns its state. */
import type { Device } from '../../../machine/device.ts';
import { Ports } from '../../../machine/processor/ports.ts';
import { MachineCode } from '../machine-code/machine-code.ts';
import { AT } from '../memory/addresses.ts';
import { Chance } from '../memory/chance.ts';
import { Stacks } from '../memory/stacks.ts';
import { WorkArea } from '../memory/work-area.ts';
import { CompiledCode } from './code.ts';
import { DataReader } from './data.ts';
import { Flow } from './flow.ts';
import { Keys } from './keys.ts';
import { libraryOf } from './library.ts';
import { ITEM_COST_MS, Pace } from './pace.ts';
import { BASIC_FOLDER } from './saved.ts';
import { Screen } from './screen.ts';
import { Search } from './search.ts';
import { mapSystemBytes } from './system-bytes.ts';
import { Reels } from './tape-reels.ts';
import { Time } from './time.ts';
import { Tracer } from './tracer.ts';
import { Work } from './work.ts';

export class Runtime {
  readonly workArea: WorkArea;
  readonly stacks: Stacks;
  readonly chance: Chance;
  readonly time = new Time();
  readonly pace: Pace;
  readonly ports: Ports;
  readonly screen: Screen;
  readonly keys: Keys;
  readonly search: Search;
  readonly tracer: Tracer;
  readonly code: CompiledCode;
  readonly machineCode: MachineCode;
  readonly data: DataReader;
  readonly reels: Reels;
  readonly flow: Flow;
  readonly work: Work;

  /** @param findSample Finds the programs that come with the machine. */
  constructor(
    readonly device: Device,
    readonly findSample: (name: string) => Uint8Array | undefined,
  ) {
    const workArea = (this.workArea = new WorkArea(device.settings.memory));
    const { memory, program, system } = workArea;
    this.stacks = new Stacks(memory);
    this.chance = new Chance(memory, device.random);
    this.pace = new Pace(device, memory);
    this.ports = new Ports(device);
    this.screen = new Screen(device.lcd, system);
    this.keys = new Keys(device, this.pace);
    this.search = new Search(workArea, this.pace);
    this.tracer = new Tracer(workArea);
    const library = libraryOf(this);
    this.code = new CompiledCode(workArea, this.pace, library, this.search);
    this.machineCode = new MachineCode(device, workArea, this.ports, library.functions);
    this.data = new DataReader(workArea, this.code, this.pace);
    this.reels = new Reels(device.shelf);
    this.flow = new Flow(this);
    mapSystemBytes(workArea, device);
    // After TRON, or a POKE to the same effect, statements run one at a time.
    memory.addShadow({
      start: AT.tracing,
      end: AT.tracing + 1,
      adopt: () => {
        if (system.isTracing) this.pace.endBurst();
      },
    });
    this.ports.matrix.onScan = () => this.keys.notePoll();
    workArea.variables.onMove = () => this.code.noteChange(undefined);
    program.onChange = (line) => {
      this.code.noteChange(line);
      this.data.noteChange(line);
      if (!line) this.pace.chargeHostWork(program.lines.length * ITEM_COST_MS);
    };
    // It comes last, since it may fill memory at once with a document that is there.
    this.work = new Work(workArea, this.time, device.workspace.folder(BASIC_FOLDER), () =>
      this.flow.rewind(),
    );
  }
}
