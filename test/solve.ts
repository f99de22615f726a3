/** A solver of the tests' own: the fewest moves through rows of `#`, or undefined. */
export function solve(rows, from = { x: 0, y: 3 }, to = { x: rows[0].length - 1, y: 3 }) {
  const moves = { RIGHT: [1, 0], UP: [0, -1], DOWN: [0, 1], LEFT: [-1, 0] };
  const routes = new Map(rows[from.y][from.x] === '#' ? [[`${from.x},${from.y}`, []]] : []);
  for (const [spot, route] of routes) {
    const [x, y] = spot.split(',').map(Number);
    if (x === to.x && y === to.y) return route;
    for (const [move, [dx, dy]] of Object.entries(moves)) {
      const next = `${x + dx},${y + dy}`;
      if (rows[y + dy]?.[x + dx] === '#' && !routes.has(next)) routes.set(next, [...route, move]);
    }
  }
}
