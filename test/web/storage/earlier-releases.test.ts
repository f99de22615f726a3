import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readBackup } from '../../../src/formats/saved/backup.ts';
import { readDocument } from '../../../src/formats/saved/kind.ts';
import { SCORES } from '../../../src/formats/saved/labyrinth.ts';
import { newBrowser, openTab, until } from './tab.ts';

const sample = (name) => readFileSync(new URL(`../../formats/saves/${name}.json`, import.meta.url));

async function expectTheSampleWhole(tab, { hasPin = true } = {}) {
  await tab.use('turtle');
  tab.type('DISPLAY\n');
  expect(tab.desk.device.paper.text).toMatch(/XXX\n {2}X\n$/);
  expect(await tab.enter('GOTO 10\n')).toBe('HI 42 7');
  expect(await tab.enter('CLOAD "KEPT"\nRUN\n')).toBe('FROM THE SHELF');

  const documents = await until(tab.store.documents());
  const dataIn = (name) =>
    documents.filter(({ section }) => section === name).map(({ text }) => JSON.parse(text));
  const { preferences, kiosk, scores, kioskScores } = JSON.parse(sample('version-1')).sections;
  expect(Object.assign({}, ...dataIn('preferences'))).toEqual(preferences);
  expect(Object.assign({}, ...dataIn('kiosk'))).toEqual(hasPin ? kiosk : { ...kiosk, pin: undefined });
  expect([dataIn('scores'), dataIn('kioskScores')]).toEqual([scores, kioskScores]);
}

function leaveRelease1(changes = {}) {
  for (const [name, data] of Object.entries(JSON.parse(sample('version-1')).sections)) {
    localStorage[`pocket1500:${name}`] = changes[name] ?? JSON.stringify({ version: 1, data });
  }
}

it('moves in what release 0.1.0 stored, and only then takes the old copy away', async () => {
  const browser = newBrowser();
  leaveRelease1();
  browser.full = ['entries', 'local'];
  const cramped = await openTab(browser);
  await expectTheSampleWhole(cramped);
  expect(Object.keys(localStorage)).toHaveLength(8);

  browser.full = ['local'];
  const tab = await cramped.reload();
  expect(Object.keys(localStorage)).toEqual([]);
  await expectTheSampleWhole(tab);
});

it("keeps BASIC's save of version 1 in History as it was, once", async () => {
  const browser = newBrowser();
  leaveRelease1();
  const tab = await (await openTab(browser)).reload();
  const kept = JSON.parse(await tab.backUp()).history.filter(({ cause }) => cause === 'upgrade');
  expect(kept).toMatchObject([{ section: 'basic', version: 1 }]);
  expect(JSON.parse(kept[0].text).workspace).toEqual(JSON.parse(sample('version-1')).sections.workspace);
});

it("keeps a damaged section of 0.1.0's aside, and spares the others", async () => {
  const browser = newBrowser();
  leaveRelease1({ workspace: '{"version":1,"da' });
  const tab = await openTab(browser);
  expect([tab.desk.basic.image.length > 1, tab.news]).toEqual([true, ['damaged']]);
  expect(Object.values(JSON.parse(await tab.backUp()).unread)).toEqual(['{"version":1,"da']);
});

it.each(['version-1', 'version-2'])('restores a backup of %s whole, but for its PIN', async (name) => {
  const tab = await openTab(newBrowser());
  await tab.restore(sample(name));
  await expectTheSampleWhole(await tab.reload(), { hasPin: false });
});

it.each([
  ['{}', 'no Pocket 1500 backup'],
  ['milk\neggs', 'no Pocket 1500 backup'],
  [String(sample('version-1')).slice(0, 300), 'cut off'],
  [String(sample('version-1')).replace('"version": 1', '"version": 4'), 'newer version'],
  [String(sample('version-1')).replace('"classic"', '"hard"'), 'section "scores"'],
  ...[
    [{ section: 'scores', version: 1, text: '{' }, 'section "scores"'],
    [{ section: 'scores', version: 2, text: '{}' }, 'newer version'],
    [{ section: 'later', version: 1, text: '{}' }, 'newer version'],
  ].map(([entry, message]) => [
    JSON.stringify({
      format: 'pocket1500-backup',
      version: 2,
      entries: [{ ...entry, key: 'a' }],
      history: [],
      unread: {},
    }),
    message,
  ]),
])('refuses a bad backup (%#)', (text, message) =>
  expect(() => readBackup(Buffer.from(text), [SCORES])).toThrow(message),
);

it("takes a document through each of its kind's migrations from its own version on", () => {
  const kind = {
    ...SCORES,
    migrations: [
      ({ seconds }) => ({ tenths: seconds * 10 }),
      (old) => ({ ...old, mode: 'easy', initials: '', wallMs: 0 }),
    ],
  };
  expect(readDocument(kind, { version: 1, text: '{"seconds":4}' }).data.tenths).toBe(40);
  expect(readDocument(kind, { version: 2, text: '{"tenths":4}' }).data.tenths).toBe(4);
  expect(readDocument(kind, { version: 4, text: '{}' })).toEqual({ fault: 'newer' });
});
