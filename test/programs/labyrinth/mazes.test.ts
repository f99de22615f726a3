import { expect, it } from 'vitest';
import { Random } from '../../../src/machine/random.ts';
import { dailyGame } from '../../../src/programs/labyrinth/game.ts';
import { levelMaze, LEVELS, sizeOf } from '../../../src/programs/labyrinth/ladder.ts';
import { sideBySide } from '../../../src/programs/labyrinth/maze.ts';
import { mazeOfPatterns, PATTERNS } from '../../../src/programs/labyrinth/patterns.ts';
import { dotsOf } from '../../at-the-machine.ts';
import { solve } from '../../solve.ts';

const dailyMaze = (day) => dailyGame(day).maze;

function expectToMeetTheBar(maze) {
  const rows = dotsOf(maze);
  const route = solve(rows);
  const darkShare = rows.join('').replaceAll('.', '').length / (105 * 7);
  expect(maze.length).toBe(105);
  expect(route.length).toBeGreaterThanOrEqual(200);
  expect(route.filter((move) => move === 'LEFT').length).toBeGreaterThanOrEqual(5);
  expect(darkShare).toBeGreaterThanOrEqual(0.58);
  expect(darkShare).toBeLessThanOrEqual(0.61);
}

it('has 1,320 different classic mazes, each long, winding and solvable', () => {
  const picks = PATTERNS.flatMap((a) => PATTERNS.flatMap((b) => PATTERNS.map((c) => [a, b, c])));
  const mazes = picks.filter((pick) => new Set(pick).size === 3).map(sideBySide);
  expect(new Set(mazes.map(String)).size).toBe(1320);
  mazes.forEach(expectToMeetTheBar);
});

it('has forks and dead ends in every pattern', () => {
  for (const rows of PATTERNS.map((pattern) => dotsOf(pattern))) {
    const exits = rows.flatMap((row, y) =>
      [...row].map((dot, x) =>
        dot === '#' && x > 0 && x < 34
          ? [row[x - 1], row[x + 1], rows[y - 1]?.[x], rows[y + 1]?.[x]].filter((next) => next === '#').length
          : 0,
      ),
    );
    expect(exits.filter((count) => count === 1).length).toBeGreaterThanOrEqual(5);
    expect(exits.filter((count) => count > 2).length).toBeGreaterThanOrEqual(5);
  }
});

it('picks three different patterns', () => {
  const random = new Random(1);
  for (let round = 0; round < 200; round++) {
    const maze = mazeOfPatterns(3, random);
    expect(new Set([0, 35, 70].map((x) => maze.slice(x, x + 35).join())).size).toBe(3);
  }
});

it("climbs from eight moves to Classic's size", () => {
  const moves = LEVELS.map((level) => solve(dotsOf(levelMaze(level))).length);
  expect(moves).toEqual(LEVELS.map((level) => sizeOf(level).moves));
  expect(moves).toEqual([...new Set(moves)].sort((a, b) => a - b));
  expect([moves.length, moves[0], moves.at(-1), levelMaze(20).length]).toEqual([20, 8, 212, 105]);
});

it('has a different Daily of the same length for each day of a year', () => {
  const mazes = Array.from({ length: 366 }, (_, day) => dailyMaze(20_819 + day));
  expect(new Set(mazes.map(String)).size).toBe(366);
  expect(new Set(mazes.map((maze) => solve(dotsOf(maze)).length))).toEqual(new Set([136]));
});

it("keeps a day's maze the same from release to release", () => {
  expect(dotsOf(dailyMaze(20_821)).join('\n')).toMatchInlineSnapshot(`
    ".#######.#######.#####.#####.###############.###.#######.###########.
    ...#...#.#.#...#.....#.#...#.#.....#.......#.#.#.......#.#.....#.....
    .#####.#.#.###.#.###.#####.###.###.#.#####.#.#.###.###.###.###.###.#.
    ##...#...#...#.#.#.#.....#.....#.#.#.#...#.#.#...#.#.#...#...#...#.##
    .#.###.###.###.#.#.###.###.#####.###.###.#.###.###.#.#####.###.#.###.
    .#.#...#...#...#.#...#.....#.........#.#.......#.#.#.....#.#.#.#.....
    .#.#####.#####.###.#########.#########.#########.###.#######.#######."
  `);
});
