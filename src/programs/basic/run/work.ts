/** What the user has made, as one document, and the ways in which it is changed, replaced and brought back. */
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { SOLE_DOCUMENT, type Cause, type Folder } from '../../../machine/folder.ts';
import { LiveDocument } from '../../../machine/live-document.ts';
import type { MemorySize } from '../../../machine/memory-sizes.ts';
import { sameBytes } from '../../../machine/shelf.ts';
import { UndoStack } from '../../../machine/undo.ts';
import { ERROR, fail } from '../errors.ts';
import { roomIn } from '../memory/layout.ts';
import { fittingImage, type WorkArea } from '../memory/work-area.ts';
import { BLANK_WORK_AREA, isBlank, restoreMemory, saveMemory, type BasicWork, type Draft } from './saved.ts';
import type { Time } from './time.ts';

const UNDO_DEPTH = 50;

interface Loading {
  readonly name?: string;
  readonly draft?: Draft;
  readonly cause?: Cause;
  readonly keepsVariables?: boolean;
  /** Whether the program starts at its usual address again, if a POKE has moved that. */
  readonly startsAfresh?: boolean;
}

export class Work {
  /** What the file that the program came from was called. */
  name: string | undefined;
  draft: Draft | undefined;
  readonly document: LiveDocument<BasicWork>;
  /** Each replacement of the document is one step. */
  readonly steps = new UndoStack<{ readonly work: BasicWork | undefined }>(UNDO_DEPTH);
  /** Hears that another version is about to take the place of all that is in memory. */
  onRestore: () => void = () => undefined;

  /** @param onEdit Hears that the lines have been changed by anything but a POKE. */
  constructor(
    private readonly workArea: WorkArea,
    private readonly time: Time,
    private readonly folder: Folder<BasicWork>,
    private readonly onEdit: () => void,
  ) {
    this.document = new LiveDocument(folder, {
      read: () => this.saved(),
      write: (work) => this.restore(work),
    });
    workArea.onChange = () => this.document.amend('program');
    folder.listen(({ replaced }) => {
      if (replaced && replaced.cause !== 'undo' && replaced.cause !== 'loop')
        this.steps.push({ work: replaced.data });
    });
  }

  /** Changes the program, whose first `kept` lines stay as they are. Variables that lose their room go into History. */
  edit(image: Uint8Array, kept = 0): void {
    const { workArea, document } = this;
    if (image.length > workArea.layout.room) fail(ERROR.programFull);
    if (image.length > workArea.roomBesideVariables) document.replace('edit', () => this.write(image, kept));
    else this.write(image, kept);
    document.amend('person');
  }

  /** A Refusal leaves all as it was. */
  load(image: Uint8Array, { name, draft, cause = 'load', keepsVariables, startsAfresh }: Loading): void {
    const { layout, variables } = this.workArea;
    const movesHome = startsAfresh && !layout.isPinned;
    const room = movesHome
      ? roomIn(layout.size)
      : keepsVariables
        ? this.workArea.roomBesideVariables
        : layout.room;
    const checked = fittingImage(image, room);
    this.document.replace(cause, () => {
      if (movesHome) layout.startAt(undefined);
      if (!keepsVariables) variables.eraseDynamic();
      [this.name, this.draft] = [name, draft];
      this.write(checked, 0);
    });
  }

  /** What NEW does. 0 empties all of RAM but RESERVE, and any other address is where programs then start. */
  erase(address: number | undefined): void {
    const { workArea } = this;
    if (address && !workArea.layout.mayStartAt(address)) fail(ERROR.badStart);
    this.document.replace('erase', () => {
      this.name = this.draft = undefined;
      workArea.erase(address);
      this.onEdit();
    });
  }

  /** Moves all into a machine of another size. A Refusal leaves all as it was. */
  resize(size: MemorySize | undefined): void {
    fittingImage(this.workArea.program.image, roomIn(size));
    this.document.replace('edit', () => {
      this.workArea.resize(size);
      this.onEdit();
    });
  }

  step(direction: 'undo' | 'redo'): void {
    const wanted = this.steps.step(direction, { work: this.saved() });
    if (wanted) this.folder.put(SOLE_DOCUMENT, wanted.work, 'undo');
  }

  private write(image: Uint8Array, kept: number): void {
    this.workArea.write(image, kept);
    if (this.workArea.program.lines.length === 0) this.name = undefined;
    this.onEdit();
  }

  /** Undefined while all is as in a new machine. */
  private saved(): BasicWork | undefined {
    const { name, draft } = this;
    const { setting } = this.time;
    const { image } = this.workArea.program;
    const workspace = { ...saveMemory(this.workArea), ...(setting && { time: setting }) };
    const hasProgram = image.length > 1 || !!draft?.text;
    if (!hasProgram && isBlank(workspace)) return undefined;
    return { image: toBase64(image), ...(hasProgram && { name, draft }), workspace };
  }

  private restore(work: BasicWork | undefined): void {
    const { workArea } = this;
    this.onRestore();
    const saved = work ? work.workspace : BLANK_WORK_AREA;
    if (saved) {
      restoreMemory(workArea, saved);
      this.time.setting = saved.time;
    }
    const image = work && fromBase64(work.image);
    if (image && !sameBytes(image, workArea.program.image)) workArea.writeAnyhow(fittingImage(image));
    [this.name, this.draft] = [work?.name, work?.draft];
    this.onEdit();
  }
}
