/** Machine code: flat out in the library, and a game's frames at the original's pace. */
import { Pocket1500 } from 'pocket1500';
import { pokesOf } from '../machine/processor/instructions.ts';
import { inBrowser } from './browser.ts';
import { forEachCheckout } from './earlier.ts';
import { ms, msOf } from './figures.ts';

const START = 0x5000;
const listingOf = (source, rest) => `${pokesOf(source, START)}100 ${rest}`;

/** Marks the multiples among 4096 bytes from &6000, counts the rest into X, and does all that 256 times. */
const SIEVE = [
  'LDI XH,60; LDI XL,00; LDI A,00; SIN X; CPI XH,70; BZR -05',
  'LDI UL,3E',
  'LDA UL; INC A; INC A; LDI XH,60; STA XL; ADR X; ORI (X),01; ADR X; CPI XH,70; BCR -08; LOP UL,-12',
  'LDI YH,60; LDI YL,02; LDI XH,00; LDI XL,00; LIN Y; BZR +01; INC X; CPI YH,70; BZR -08',
  'ADI (5100),01; BCR -35; SEC; RTN',
].join('; ');
const PRIMES_BELOW_4096 = '564';

/** A frame scans the keys, draws all columns through the system, plays a tone and idles: about 25 a second. */
const GAME = [
  'SJP E418; INC YL; LDI XH,74; LDI XL,00; LDI UL,9B',
  'LDA UL; ADC YL; VMJ 88; LOP UL,-06',
  'LDI XH,01; LDI XL,04; LDI UL,20; SJP E66F',
  'LDI A,06; LDI UL,FF; LOP UL,-02; DEC A; BCS -07; BCH -24',
].join('; ');

function cpuMsOf(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function ready(listing, turbo) {
  const pc = new Pocket1500({ seed: 1, turbo });
  pc.load(listing);
  return pc;
}

function benchTurbo() {
  const pc = ready(listingOf(SIEVE, `FOR I=1 TO 12:CALL ${START},A:NEXT I:PRINT A`), true);
  const cpuMs = cpuMsOf(() => {
    pc.type('RUN\n');
    pc.machine.advance(3_600_000, { whileBusy: true });
  });
  if (pc.lcd.text.trim() !== PRIMES_BELOW_4096) throw new Error(`The sieve shows ${pc.lcd.text}`);
  const perSecond = pc.programs.basic.codeDebugger.cycles / cpuMs / 1000;
  return {
    what: 'Processor: a sieve in turbo, compiling included',
    result: `${perSecond.toFixed(0)} million cycles/s`,
    aim: '800',
  };
}

function benchFirstCall() {
  const pc = ready(listingOf('RTN', 'END'), true);
  pc.type('RUN\n');
  return { what: 'Processor: the first CALL', result: ms(msOf(() => pc.type(`CALL ${START}\n`))), aim: '' };
}

function benchGame() {
  const [seconds, wakesPerSecond] = [60, 125];
  const pc = ready(listingOf(GAME, `CALL ${START}`), false);
  pc.type('RUN\n');
  const cpuMs = cpuMsOf(() => {
    for (let wake = 0; wake < seconds * wakesPerSecond; wake++) pc.advance(1 / wakesPerSecond);
  });
  if (!pc.programs.basic.codeDebugger.isRunning) throw new Error(`The game shows ${pc.lcd.text}`);
  const result = `${(cpuMs / seconds / 10).toFixed(1)}%`;
  return { what: "Processor: a game at the original's pace, in the library", result, aim: '5%' };
}

const gameInPage = (checkout) =>
  inBrowser(`${checkout}/dist/web`, ({ visit, shareOfCore }) =>
    visit(async (you) => {
      await you.open('?app=basic');
      await you.drop('game.bas', listingOf(GAME, `CALL ${START}`));
      await you.alert.filter({ hasText: 'Loaded' }).waitFor();
      await you.type('RUN\n');
      await you.page.waitForTimeout(12_000);
      if ((await you.seeDots()).join() === (await you.seeDots()).join())
        throw new Error('The game stands still');
      return shareOfCore(10);
    }),
  );

export const benchProcessor = async () => [
  benchFirstCall(),
  benchTurbo(),
  benchGame(),
  {
    what: 'The same in the page, with all of the browser',
    result: await forEachCheckout(gameInPage),
    aim: '8%',
  },
];
