/** One person's documents, in a folder for each kind. A machine runs in exactly one workspace. */
import { Folder } from './folder.ts';

export class Workspace {
  private readonly folders = new Map<string, Folder<unknown>>();

  /**
   * @param folderFor Gives a folder that is stored, or shared with another workspace. Without one, a kind's
   *   documents last as long as the workspace does.
   * @param lender The workspace whose shelf can be read from this one.
   */
  constructor(
    private readonly folderFor: (kind: string) => Folder<unknown> | undefined = () => undefined,
    readonly lender?: Workspace,
  ) {}

  folder<Data>(kind: string): Folder<Data> {
    const folder = this.folders.get(kind) ?? this.folderFor(kind) ?? new Folder();
    this.folders.set(kind, folder);
    return folder as Folder<Data>;
  }

  /** A person has pressed a key or pasted a text. */
  noteUserAction(): void {
    for (const folder of this.folders.values()) folder.noteUserAction();
  }
}
