import fc from 'fast-check';
import { expect, it } from 'vitest';
import { KEYS } from '../../src/machine/keys.ts';
import { LESSONS } from '../../src/programs/lessons/course.ts';
import { followSteps } from '../../src/web/ui/key-guide/guide-progress.ts';
import { PLAY, stepsFor } from '../../src/web/ui/key-guide/key-advice.ts';
import { switchOn } from '../at-the-machine.ts';
import '../seed.ts';

/** ON at the prompt leaves BASIC, and with it the lesson. */
const strayKey = fc.constantFrom(...KEYS.map(({ name }) => name).filter((name) => name !== 'ON'));

it('the lit keys lead to a die that works, whichever keys come in between', async () => {
  const strays = fc.array(fc.tuple(fc.nat(34), strayKey), { maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(strays, async (strays) => {
      const { machine } = switchOn('basic').pc;
      let progress, listener;
      const host = {
        machine,
        listen: (heard) => (listener = heard),
        tap(press) {
          machine.tap(press);
          listener(machine);
        },
      };
      followSteps(
        host,
        stepsFor(LESSONS.find(({ name }) => name === 'die').answer),
        (now) => (progress = now),
      );
      const press = async (key) => {
        host.tap({ key });
        await Promise.resolve();
        machine.advance(400);
        listener(machine);
      };
      for (let turn = 0; turn < 200; turn++) {
        for (const [, key] of strays.filter(([at]) => at === turn)) await press(key);
        await press(progress.key);
      }
      const throws = [];
      while (throws.length < 40) {
        await press('ENTER');
        throws.push(machine.device.lcd.text.trim());
      }
      expect(progress.step).toBe(PLAY);
      expect(throws.join('')).toMatch(/^[1-6]{40}$/);
      expect(new Set(throws).size).toBeGreaterThan(3);
    }),
    { numRuns: 200 },
  );
});
