import { expect, it } from 'vitest';
import { demonstrate } from '../../src/web/labyrinth/demonstration.ts';
import { switchOn } from '../at-the-machine.ts';

it('wins a level in the attract loop, and asks for no initials', () => {
  const { pc } = switchOn('home', { arcade: true });
  for (const ms of demonstrate(pc.machine)) pc.machine.advance(ms);
  expect(pc.lcd.text).toMatch(/^LEVEL \d \*\*\*/);
});
