/**
 * Builds a maze of a given size with no trial and error: first the way, then dead ends off it. A change
 * here changes every level and every day's maze.
 */
import { Random } from '../../machine/random.ts';
import { GATE_ROW, open, type Maze } from './maze.ts';

export interface MazeSize {
  /** Odd, and 7 at least. */
  readonly columns: number;
  /** The length of the only way through: even, and more than `columns`. */
  readonly moves: number;
}

/** Passages join rooms, which lie on odd columns and even rows. Rooms are numbered down each column. */
type Room = number;
const ROOM_ROWS = 4;
/** So many bends are enough to leave no trace of the straight line. */
const BENDS_PER_ROOM = 12;

export function generateMaze({ columns, moves }: MazeSize, seed: number): Maze {
  const site = new Site(columns, new Random(seed));
  // Each gate takes two moves, and so does each step from a room to the next.
  site.layWay(moves / 2 - 1);
  site.addDeadEnds();
  return site.maze;
}

class Site {
  readonly maze: Maze;
  private readonly roomColumns: number;
  private readonly taken = new Set<Room>();

  constructor(
    columns: number,
    private readonly random: Random,
  ) {
    this.maze = new Uint8Array(columns);
    this.roomColumns = (columns - 1) / 2;
    for (const x of [0, 1, columns - 2, columns - 1]) open(this.maze, { x, y: GATE_ROW });
    // A gate opens into the rooms above and below it, so a way through both would have a short cut.
    for (const column of [0, this.roomColumns - 1]) {
      for (const row of [1, 2]) this.take(column * ROOM_ROWS + row);
    }
    for (let room = 0; room < this.roomColumns * ROOM_ROWS; room++) this.join(room, room);
  }

  layWay(length: number): void {
    const way = this.straightWay((length - this.roomColumns) % 2 === 1);
    way.forEach((room) => this.take(room));
    for (let bend = 0; bend < BENDS_PER_ROOM * length; bend++) {
      const index = this.random.below(way.length - 1);
      if (way.length < length) this.bulge(way, index);
      else if (bend < BENDS_PER_ROOM * length * 0.5) this.flatten(way, index);
      this.turnCorner(way, index);
    }
    way.forEach((room, index) => this.join(room, way[index + 1] ?? room));
  }

  /** Leads a corridor from every room, for as long as it finds free ones. None meets another. */
  addDeadEnds(): void {
    const ends = this.random.shuffled([...this.taken]);
    for (let room = ends.at(-1); room !== undefined; room = ends.at(-1)) {
      const free = [room - 1, room + 1, room - ROOM_ROWS, room + ROOM_ROWS].filter((next) =>
        this.isFreeBeside(next, room),
      );
      if (free.length === 0) {
        ends.pop();
        continue;
      }
      const next = this.random.pick(free);
      this.join(room, this.take(next));
      ends.push(next);
    }
  }

  /** Bends add two rooms at a time, so a way of the other parity changes its row half way. */
  private straightWay(changesRow: boolean): Room[] {
    const row = 1 + this.random.below(2);
    const rooms = (row: number): Room[] =>
      Array.from({ length: this.roomColumns }, (_, column) => column * ROOM_ROWS + row);
    const half = this.roomColumns >> 1;
    return changesRow ? [...rooms(row).slice(0, half + 1), ...rooms(3 - row).slice(half)] : rooms(row);
  }

  /** Pushes one step out to the side, which makes a U of it. */
  private bulge(way: Room[], index: number): void {
    const [from, to] = [way[index] as Room, way[index + 1] as Room];
    const aside = (Math.abs(to - from) === 1 ? ROOM_ROWS : 1) * (this.random.below(2) ? 1 : -1);
    if (!this.isFreeBeside(from + aside, from) || !this.isFreeBeside(to + aside, to)) return;
    way.splice(index + 1, 0, this.take(from + aside), this.take(to + aside));
  }

  /** Takes a U out again. */
  private flatten(way: Room[], index: number): void {
    const beyond = way[index + 3];
    if (beyond === undefined || !areNeighbours(way[index] as Room, beyond)) return;
    for (const room of way.splice(index + 1, 2)) this.taken.delete(room);
  }

  /** Goes round a corner by the other side. */
  private turnCorner(way: Room[], index: number): void {
    const [before, corner, after] = [way[index - 1], way[index] as Room, way[index + 1]];
    if (before === undefined || after === undefined) return;
    const opposite = before + after - corner;
    if (this.taken.has(opposite)) return;
    this.taken.delete(corner);
    way[index] = this.take(opposite);
  }

  private isFreeBeside(room: Room, neighbour: Room): boolean {
    const exists = room >= 0 && room < this.roomColumns * ROOM_ROWS;
    return exists && areNeighbours(room, neighbour) && !this.taken.has(room);
  }

  private take(room: Room): Room {
    this.taken.add(room);
    return room;
  }

  /** Opens the dot half way between two rooms. */
  private join(a: Room, b: Room): void {
    open(this.maze, { x: 1 + columnOf(a) + columnOf(b), y: rowOf(a) + rowOf(b) });
  }
}

const columnOf = (room: Room): number => Math.floor(room / ROOM_ROWS);
const rowOf = (room: Room): number => room % ROOM_ROWS;
const areNeighbours = (a: Room, b: Room): boolean =>
  Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b)) === 1;
