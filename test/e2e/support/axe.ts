import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

export async function violationsIn(page) {
  // Axe's newer mode opens a second page to reach frames of other origins, and these views have no frames.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120))}`);
}

export async function expectAccessible(page, view) {
  expect(await violationsIn(page), view).toEqual([]);
}
