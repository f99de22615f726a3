import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { onFloor } from './at-the-turtle.ts';

describe('on a floor 5/5 from 0,1,R', () => {
  it.each([
    ['DIRECTION 2 FORWARD 1', '0,1 1,0'],
    ['DIRECTION 2 FORWARD 1 DIRECTION 4 FORWARD 1', '0,1 1,0 2,1'],
    ['DIRECTION 2 FORWARD 1 DIRECTION 4 FORWARD 4', '0,1 1,0 2,1 3,2 4,3'],
    ['DIRECTION 3 FORWARD 5', '0,1 1,1 2,1 3,1 4,1'],
    ['FORWARD 0', ''],
    ['LEFT LEFT FORWARD 1', ''],
    ['UP FORWARD 2 DOWN FORWARD 1', '2,1 3,1'],
    ['FORWARD 4 ERASE DIRECTION L FORWARD 1', '0,1 1,1 2,1'],
    ['ERASE DRAW FORWARD 1', '0,1 1,1'],
    ['FORWARD 9 RIGHT UP FORWARD 1 DOWN FORWARD 1', '0,1 1,1 2,1 3,1 4,1 4,2 4,3'],
    ['SETPOS 3,4,2 FORWARD1', '3,4 4,3'],
    ['setpos 3/4 u fd 1', '3,3 3,4'],
    ['SETPOS 5 0 1 SETPOS -1 0 1 FD 1', '0,1 1,1'],
    ['FD 3 RT UP ERASE RESET FD 1', '0,1 1,1'],
    ['richtung 5 vorwärts 1 links VORWAERTS 1 löschen LOESCHEN LOSCHEN zeichnen rechts', '0,1 0,2 1,2'],
    ['REPEAT 4 (FD 1 RT)', '0,1 0,2 1,1 1,2'],
    ['WIEDERHOLE 2[REPEAT 2 [FD 1]]', '0,1 1,1 2,1 3,1 4,1'],
    ['REPEAT 0 ( REPEAT 2 ( FD 3 ) ) FD 1', '0,1 1,1'],
    ['REPEAT 2\n(\n\n  FD 1 # a step\n)', '0,1 1,1 2,1'],
    ['FD 1\nFD 1\nPOS\nFD 0\nUNDO', '0,1 1,1'],
    ['FD 1\nFD 1\nFD 1\nUNDO UNDO', '0,1 1,1'],
    ['FD 1\nRESET\nUNDO', '0,1 1,1'],
    ['FD 1\nNEW\n3/3\n2,2,U\nUNDO', '0,1 1,1'],
    ['NEU FD 1\n3 / 3\n2 2 8', '1,1 2,2'],
    ['FD 1\nFD 1\nUNDO REPEAT 2 (RT) RT FD 1', '0,1 1,0 1,1'],
    ['FD 2 OOPS', ''],
    ['UP FD 3 DOWN BACK 1 RT BK -1', '2,1 2,2 3,1'],
    ['PU FD 1 PENDOWN LEFT 45 FD 1 RIGHT 135 FD 1', '1,1 2,0 2,1'],
    ['stifthoch fd 2 stiftab rückwärts 1 rechts 450 RUECKWAERTS 1', '1,0 1,1 2,1'],
    ['RT -90 FD 1 LT 180+90 FD 1', '0,0 0,1 1,0'],
    ['FD 1+2*3-4', '0,1 1,1 2,1 3,1'],
    ['FD (1+2) * 3 / 4', '0,1 1,1 2,1'],
    ['UP FD 4 DOWN FD -7/4', '3,1 4,1'],
    ['SETPOS 4 - 1 +2 U FD 1', '3,1 3,2'],
    ['SETPOS 4/2 1 FD 1', '4,1 4,2'],
    ['MAKE "w 8 SETPOS :w/2 :W/4 1 FD 1', '4,1 4,2'],
    ['TO leg :n FD :n RT END leg 2 LEG 1', '0,1 1,1 2,1 2,2'],
    ['LERNE ZÄHLE :a :b\nVORWÄRTS :a - :b\nENDE\nzähle 1 -1', '0,1 1,1 2,1'],
    ['TO go :n IF :n = 0 (STOP) FD 1 go :n-1 END go 2 RT FD 1', '0,1 1,1 2,1 2,2'],
    ['MAKE :a 1 TO p :a MAKE :a 3 MAKE :b 1 END p 2 FD :a + :b', '0,1 1,1 2,1'],
    ['TO leg FD REPCOUNT RT END REPEAT 2 ( REPEAT 3 () leg )', '0,1 1,1 1,2 1,3'],
    ['WHILE NOT WALL ( FD 1 )', '0,1 1,1 2,1 3,1 4,1'],
    ['FD 1 BK 1 WENN MARKIERT [RT] SONST [LT] FD 1', '0,1 0,2 1,1'],
    ['IF (1 + 1 <> 2) ( RT ) ELSE ( LT ) IF NOT (2 >= 3) ( FD 1 )', '0,0 0,1'],
    ['TO a FD 1 END\nTO a FD 2 END\nUNDO\na', '0,1 1,1'],
    ['MAKE :a 1\nMAKE :a 2\nRÜCKGÄNGIG\nFD :a', '0,1 1,1'],
    ['TO a FD 1 END\nFD 3\nLEEREN\na', '0,1 1,1'],
    ['REPEAT 2 (\nFD 1 OOPS\nFD 1 )', '0,1 1,1 2,1'],
  ])('%j marks %j, and so does the program that it leaves', (input, squares) => {
    const { pc, marked } = onFloor();
    pc.type(`${input}\n`);
    expect(marked()).toBe(squares);

    const replay = onFloor('1/1', '0,0,U');
    replay.pc.programs.turtle.cue(pc.programs.turtle.book.source);
    replay.pc.open('turtle');
    expect(replay.marked()).toBe(squares);
  });

  it.each([
    ['FORWARD 5', 'Hit the east wall at 4/1'],
    ['DIR 2 FD 2', 'Hit the north wall at 1/0'],
    ['SETPOS 3 3 4 FD 2', 'Hit the south-east corner wall at 4/4'],
    ['SETPOS 5 0 1', 'SETPOS: 5/0 is off the floor, which ends at 4/4'],
    ['UP FORWRD 1', 'Unknown word "FORWRD" at character 4. Did you mean FORWARD?'],
    ['FORWARD', 'FORWARD needs a whole number at character 8.'],
    ['FD -1', 'Hit the west wall at 0/1'],
    ['FD 1.5', 'FD needs a whole number at character 4, not "1.5".'],
    ['DIR 9', 'DIR needs a direction (1-8, U, D, L or R) at character 5, not "9".'],
    ['REPEAT 2 FD 1', 'REPEAT needs an opening bracket at character 10, not "FD".'],
    [')', 'The bracket at character 1 was never opened.'],
    ['UNDO', 'Nothing to undo'],
    ['JUMP', 'Unknown word "JUMP" at character 1. HELP lists the commands.'],
    ['LETF', 'Unknown word "LETF" at character 1. Did you mean LEFT?'],
    ['TO star FD 1 END stat', 'Unknown word "stat" at character 18. Did you mean STAR?'],
    ['wiederhole 2 FD 1', 'WIEDERHOLE needs an opening bracket at character 14, not "FD".'],
    ['LEFT 30', 'LEFT needs a multiple of 45 degrees at character 6, not "30".'],
    ['LT 15*2', 'LT needs a multiple of 45 degrees, not 30.'],
    ['DIR 8+1', 'DIR needs a direction (1-8, U, D, L or R), not 9.'],
    ['FD 3 -1', 'The "-" at character 6 begins a number too many. For a sum, write 5-2 or 5 - 2.'],
    ['FD (1', 'FD needs a closing bracket at character 6.'],
    ['FD WALL', 'FD needs a whole number at character 4, not "WALL".'],
    ['IF 3 ( )', 'IF needs a test, such as WALL or :n > 0, at character 4, not "3".'],
    ['FD :size', ':SIZE has no value yet. MAKE :SIZE 5 gives it one.'],
    ['FD 1/0', 'Nothing can be divided by 0.'],
    ['MAKE :a 2 WHILE 1=1 ( MAKE :a :a*:a )', 'That number is too large.'],
    ['FD REPCOUNT', 'REPCOUNT only counts inside a REPEAT.'],
    ['ELSE ( )', 'ELSE goes right after the closing bracket of an IF.'],
    ['END', 'This END has no TO before it.'],
    ['TO a REPEAT 2 ( END', 'The bracket of REPEAT is never closed.'],
    ['TO box2', 'A name is made of letters only.'],
    ['TO back', 'BACK is a command already. Choose another name.'],
    ['TO a :x :y END a 1', 'A :X :Y takes 2 numbers, not 1.'],
    ['TO a :x END TO b a 1 END\nTO a END\nb', 'A takes 0 numbers, not 1.'],
    ['TO a a END a', 'A goes too deep: more than 1000 calls. IF and STOP can end it.'],
    [`FD ${'('.repeat(5000)}`, 'A command may have at most 200 numbers and brackets.'],
    ['REPEAT 1('.repeat(1001), 'Brackets nest at most 1000 deep.'],
  ])('%# explains itself', (input, message) => {
    const { pc, guide } = onFloor();
    pc.type(`${input}\n`);
    expect(guide.notice).toEqual({ tone: 'error', text: message });
  });
});

describe('any walk', () => {
  const size = fc.record({ width: fc.integer({ min: 1, max: 20 }), height: fc.integer({ min: 1, max: 45 }) });
  const legs = fc.array(fc.tuple(fc.integer({ min: 1, max: 8 }), fc.nat(50)), { maxLength: 20 });
  const begin = ({ width, height }) => onFloor(`${width}/${height}`, `${width >> 1},${height >> 1},U`);
  const lineOf = (list) => `${list.map(([direction, steps]) => `DIR ${direction} FD ${steps}`).join(' ')}\n`;

  it('stays on the floor, and marks what stepping square by square would', () => {
    fc.assert(
      fc.property(size, legs, ({ width, height }, list) => {
        const floor = Array.from({ length: height }, () => Array(width).fill(' '));
        let [x, y] = [width >> 1, height >> 1];
        for (const [direction, steps] of list) {
          const angle = ((direction - 1) * Math.PI) / 4;
          const [dx, dy] = [Math.round(Math.sin(angle)), -Math.round(Math.cos(angle))];
          for (let step = 0; step < steps && floor[y + dy]?.[x + dx]; step++) {
            floor[y][x] = 'X';
            [x, y] = [x + dx, y + dy];
            floor[y][x] = 'X';
          }
        }
        const { pc, printed, position } = begin({ width, height });
        pc.type(lineOf(list));
        expect([position(), printed()]).toEqual([`${x}/${y}`, floor.map((row) => row.join(''))]);
      }),
    );
  });

  it('is undone by erasing it', () => {
    fc.assert(
      fc.property(size, legs, (floor, list) => {
        const { pc, marked } = begin(floor);
        pc.type(`${lineOf(list)}SETPOS ${floor.width >> 1} ${floor.height >> 1} U ERASE\n${lineOf(list)}`);
        expect(marked()).toBe('');
      }),
    );
  });
});
