/** A folder's only document, for work that lives in a part of the machine and changes there, as memory and paper do. */
import { SOLE_DOCUMENT, type Author, type Cause, type Folder } from './folder.ts';

export interface LiveState<Data> {
  /** Undefined while there is no work. */
  readonly read: () => Data | undefined;
  readonly write: (data: Data | undefined) => void;
}

export class LiveDocument<Data> {
  /** Set while the folder or the state is being brought into line with the other, so that it does not echo. */
  private isCopying = false;

  constructor(
    readonly folder: Folder<Data>,
    private readonly state: LiveState<Data>,
  ) {
    const follow = (): void => this.copy(() => state.write(folder.get()));
    folder.listen(follow);
    if (folder.get()) follow();
  }

  /** Says that the state has changed, or is about to. */
  amend(author: Author): void {
    this.copy(() => this.folder.amend(SOLE_DOCUMENT, this.state.read, author));
  }

  /** Makes a change that loses something of the state, which is kept as a version first. */
  replace(cause: Cause, change: () => void): void {
    this.copy(() => {
      this.folder.amend(SOLE_DOCUMENT, this.state.read, 'program');
      this.folder.put(SOLE_DOCUMENT, this.state.read, cause);
    });
    change();
  }

  private copy(action: () => void): void {
    if (this.isCopying) return;
    this.isCopying = true;
    try {
      action();
    } finally {
      this.isCopying = false;
    }
  }
}
