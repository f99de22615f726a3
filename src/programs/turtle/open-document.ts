/** A document of the turtle's, and the sketchbook in which it is worked on. */
import type { Cause, Folder } from '../../machine/folder.ts';
import type { Keypad } from '../../machine/keypad.ts';
import { Sketchbook, type TurtleWork } from './sketchbook.ts';

export class OpenDocument<Data extends TurtleWork> {
  private sketchbook: Sketchbook;
  /** The document as the sketchbook knows it. */
  private data: Data | undefined;

  /** @param dataOf Gives the document for some work, and the present one if that has not changed. */
  constructor(
    readonly folder: Folder<Data>,
    readonly key: string,
    private readonly keypad: Keypad,
    private readonly dataOf: (work: TurtleWork | undefined, present: Data | undefined) => Data | undefined,
  ) {
    this.data = folder.get(key);
    const book: Sketchbook = new Sketchbook(this.data, (work, cause) => this.save(book, work, cause));
    this.sketchbook = book;
  }

  /** Gives a new sketchbook once anything else has replaced the document. */
  get book(): Sketchbook {
    const data = this.folder.get(this.key);
    if (data === this.data) return this.sketchbook;
    const book: Sketchbook = this.sketchbook.followedBy(data, (work, cause) => this.save(book, work, cause));
    this.data = data;
    this.sketchbook = book;
    return book;
  }

  private save(book: Sketchbook, work: TurtleWork | undefined, cause: Cause | undefined): void {
    const { folder, key } = this;
    // A run that was cut short by a replacement must leave no trace in it.
    if (book !== this.book) return;
    const data = this.dataOf(work, this.data);
    if (data === this.data) return;
    this.data = data;
    // Pasted lines run like a program, which may erase the floor a thousand times.
    const author = this.keypad.waiting > 0 ? 'program' : 'person';
    if (cause) folder.put(key, data, author === 'program' ? author : cause);
    else folder.amend(key, data, author);
  }
}
