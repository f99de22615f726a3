/** What the user has made, and the ways in which it is changed, replaced, saved and brought back. */
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import type { Keeper } from '../../../machine/keeper.ts';
import type { MemorySize } from '../../../machine/memory-sizes.ts';
import { sameBytes } from '../../../machine/shelf.ts';
import { ERROR, fail } from '../errors.ts';
import { roomIn } from '../memory/layout.ts';
import { fittingImage, type Workspace } from '../memory/workspace.ts';
import { BLANK_WORKSPACE, isBlank, restoreMemory, saveMemory, type BasicWork, type Draft } from './saved.ts';
import type { Time } from './time.ts';

interface Loading {
  readonly name?: string;
  readonly keepsVariables?: boolean;
  /** Whether the program starts at its usual address again, if a POKE has moved that. */
  readonly startsAfresh?: boolean;
}

export class Work {
  /** What the file that the program came from was called. */
  name: string | undefined;
  draft: Draft | undefined;

  /** @param onEdit Hears that the lines have been changed by anything but a POKE. */
  constructor(
    private readonly workspace: Workspace,
    private readonly time: Time,
    readonly keeper: Keeper<BasicWork>,
    private readonly onEdit: () => void,
  ) {}

  /** Changes the program, whose first `kept` lines stay as they are. Variables that lose their room go into History. */
  edit(image: Uint8Array, kept = 0): void {
    const { workspace } = this;
    if (image.length > workspace.layout.room) fail(ERROR.programFull);
    if (image.length > workspace.roomBesideVariables) this.keeper.keep('edit');
    workspace.write(image, kept);
    if (workspace.program.lines.length === 0) this.name = undefined;
    this.onEdit();
  }

  /** Replaces the program in a way that can be undone. A Refusal leaves all as it was. */
  load(image: Uint8Array, { name, keepsVariables, startsAfresh }: Loading): void {
    const { layout, variables } = this.workspace;
    const movesHome = startsAfresh && !layout.isPinned;
    const room = movesHome
      ? roomIn(layout.size)
      : keepsVariables
        ? this.workspace.roomBesideVariables
        : layout.room;
    const checked = fittingImage(image, room);
    this.keeper.keep('load', keepsVariables ? () => this.savedProgram() : undefined);
    if (movesHome) layout.startAt(undefined);
    if (!keepsVariables) variables.eraseDynamic();
    [this.name, this.draft] = [name, undefined];
    this.edit(checked);
  }

  /** What NEW does. 0 empties all of RAM but RESERVE, and any other address is where programs then start. */
  erase(address: number | undefined): void {
    const { workspace } = this;
    if (address && !workspace.layout.mayStartAt(address)) fail(ERROR.badStart);
    this.keeper.keep('erase');
    this.name = this.draft = undefined;
    workspace.erase(address);
    this.onEdit();
  }

  /** Moves all into a machine of another size. A Refusal leaves all as it was. */
  resize(size: MemorySize | undefined): void {
    fittingImage(this.workspace.program.image, roomIn(size));
    this.keeper.keep('edit');
    this.workspace.resize(size);
    this.onEdit();
  }

  /** Undefined while all is as in a new machine. */
  saved(): BasicWork | undefined {
    const { setting } = this.time;
    const workspace = { ...saveMemory(this.workspace), ...(setting && { time: setting }) };
    const program = this.savedProgram();
    if (!program && isBlank(workspace)) return undefined;
    return { ...(program ?? { image: toBase64(this.workspace.program.image) }), workspace };
  }

  restore(work: BasicWork | undefined): void {
    const { workspace } = this;
    const saved = work ? work.workspace : BLANK_WORKSPACE;
    if (saved) {
      restoreMemory(workspace, saved);
      this.time.setting = saved.time;
    }
    const image = work && fromBase64(work.image);
    if (image && !sameBytes(image, workspace.program.image)) workspace.writeAnyhow(fittingImage(image));
    [this.name, this.draft] = [work?.name, work?.draft];
    this.onEdit();
  }

  /** Undefined while there is neither a line nor any text. */
  private savedProgram(): BasicWork | undefined {
    const { name, draft } = this;
    const { image } = this.workspace.program;
    if (image.length === 1 && !draft?.text) return undefined;
    return { image: toBase64(image), ...(name && { name }), ...(draft && { draft }) };
  }
}
