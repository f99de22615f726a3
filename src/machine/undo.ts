/** The states that Undo and Redo step through. */

export class UndoStack<State extends object> {
  private earlier: State[] = [];
  private later: State[] = [];

  /** @param depth At least so many steps can be taken back. */
  constructor(private readonly depth: number) {}

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  get canRedo(): boolean {
    return this.later.length > 0;
  }

  /** Notes the state before a step. */
  push(before: State): void {
    this.earlier.push(before);
    this.later = [];
    // Old steps are dropped many at a time, which keeps a long run of steps linear in time.
    if (this.earlier.length > 2 * this.depth) this.earlier.splice(0, this.depth);
  }

  /** Gives the state to go to, if there is one. */
  step(direction: 'undo' | 'redo', present: State): State | undefined {
    const [from, to] = direction === 'undo' ? [this.earlier, this.later] : [this.later, this.earlier];
    const state = from.pop();
    if (state) to.push(present);
    return state;
  }
}
