import { readFiles, readProgram, writeProgram } from 'pocket1500';
import { BITS, side } from '../formats/side.ts';
import { bitOfByte, withDropout } from '../formats/tape-deck.ts';
import { expect, test } from './support/visitor.ts';

const HELLO = '10 PRINT "HELLO"\n';
const program = readProgram(Buffer.from(HELLO));

async function expectRunToShow(you, text) {
  await you.type('run\n');
  await expect(you.lcd).toHaveText(text);
  await you.type('\n');
}

for (const form of ['bas', 'img', 'ce158', 'wav']) {
  test(`a dropped ${form} file loads, whatever its name`, async ({ you }) => {
    await you.open();
    await you.drop('mystery.dat', writeProgram(form, program));
    await expect(you.alert).toContainText('Loaded mystery.dat');
    await expectRunToShow(you, 'HELLO');
  });
}

test('a bad file loads nothing, and a load can be undone', async ({ you, page }) => {
  await you.open('?app=basic');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.bas', mimeType: 'text/plain', buffer: Buffer.from(HELLO) });
  await expect(you.alert).toContainText('Loaded');
  const tape = writeProgram('wav', program);
  await you.drop('cut.wav', tape.subarray(0, tape.length * 0.9));
  await expect(you.alert).toContainText(/cut off|breaks off|ends/);
  await you.drop('<img src=x>.bas', '10 END\n70000 END');
  await expect(you.alert).toContainText('Line 70000');
  await expectRunToShow(you, 'HELLO');

  await you.drop('<img src=x>.bas', '10 PRINT "OTHER"');
  await expect(you.alert).toContainText('Loaded <img src=x>.bas');
  await you.button('Undo').click();
  await expectRunToShow(you, 'HELLO');
});

test('a turtle file from a word processor is drawn', async ({ you }) => {
  await you.open();
  await you.drop(
    'walk.txt',
    Buffer.from('\ufeffMy walk\r\n\r\n3/1\r\n0,0,R\r\nVorwärts\u00a02\r\ndisplay', 'utf16le'),
  );
  await expect.poll(you.paperText).toBe('XXX\n');
});

test('the program, the LCD and the paper are saved as files', async ({ you, page }) => {
  await you.open('?app=basic');
  await you.paste('10 LPRINT "<A>"\n20 GRAPH:LINE (0,0)-(200,-50),0,3\n');
  await you.type('run\n');
  const redPixels = () =>
    page.locator('.sheet canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((red, at) => at % 4 === 0 && red > 180 && data[at + 1] < 80).length;
    });
  await expect.poll(redPixels).toBeGreaterThan(150);
  expect(String(await you.download('Text'))).toBe('<A>\n');
  expect(String(await you.download('SVG'))).toContain('stroke="#d0262c"');
  expect((await you.download('PNG')).readUInt32BE(16)).toBe(1160);
  await you.button('Tear off').click();
  await expect(page.locator('.plotter')).toBeHidden();

  await you.choose('Share');
  const { image } = readProgram(await you.download('Listing (.bas)'));
  expect([...(await you.download('Image (.img)'))]).toEqual([...image]);
  expect([...readProgram(await you.download('Cassette (.wav)')).image]).toEqual([...image]);
  expect((await you.download('LCD (.png)')).readUInt32BE(16)).toBe(158 * 8);
});

test('the shelf keeps programs for CLOAD, and runs its samples', async ({ you, page }) => {
  await you.open('?app=basic');
  await you.drop('a.bas', HELLO);
  await expect(you.alert).toContainText('Loaded');
  await you.button('Shelf').click();
  await page.getByLabel('Keep this program as').fill('mine');
  await you.button('Keep').click();
  await you.button('Run CLOCK').click();
  await expect(you.lcd).toContainText(/\d\d.\d\d/);
  await you.open('?app=basic');
  await you.type('cload "mine"\n');
  await expect(you.lcd).toHaveText('>');
  await expectRunToShow(you, 'HELLO');
});

test('of several dropped files none is passed over, and left-out rows are named', async ({ you, page }) => {
  await you.open('?app=basic');
  const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  const pick = (...files) => page.locator('input[type=file]').setInputFiles(files);
  await pick(file('a.bas', HELLO), file('list.txt', 'milk'), file('Würfel.bas', '10 PRINT "LAST"'));
  await expect(you.alert).toContainText(/list\.txt was not loaded.*2 files were opened/s);
  await you.choose('Share');
  const [saved] = await Promise.all([page.waitForEvent('download'), you.button('Listing (.bas)').click()]);
  expect(saved.suggestedFilename()).toBe('Würfel.bas');
  await you.button('Close').click();
  await you.bringBack('HELLO');
  await expectRunToShow(you, 'HELLO');
  await pick(file('b.bas', `My game\n\n${HELLO}`));
  await expect(you.alert).toContainText(/Loaded b\.bas.*Row 1/s);
});

test('a side of a tape goes on the shelf, which saves each kind again', async ({ you, page }) => {
  await you.open();
  await you.drop('side.wav', side());
  await expect(you.alert).toContainText(/Loaded LONG.*LONG, CODE, SCORES, KEYS, SHORT/s);
  await expectRunToShow(you, 'LINE 010');
  await you.choose('Shelf');
  await expect(page.locator('.shelved p')).toHaveText([
    'BASIC, 481 bytes',
    'Machine code, 250 bytes, &4100',
    'Data for INPUT#, 135 bytes, one record',
    'RESERVE keys, 188 bytes',
    'BASIC, 15 bytes',
  ]);
  for (const { name, kind, size } of readFiles(side()).slice(0, 4)) {
    await you.button(`Save ${name} as a file`).click();
    for (const form of ['Cassette (.wav)', 'CE-158 (.img)'])
      expect(readFiles(await you.download(form))).toMatchObject([{ name, kind, size, faults: [] }]);
    await you.button(`Save ${name} as a file`).click();
  }
});

test('a damaged program replaces nothing, and waits on the shelf with its marks', async ({ you, page }) => {
  await you.open('?app=basic');
  const worn = side({ LONG: withDropout(BITS.LONG, bitOfByte(5), 100) });
  await page.locator('input[type=file]').setInputFiles([
    { name: 'worn.wav', mimeType: 'audio/wav', buffer: worn },
    { name: 'a.bas', mimeType: 'text/plain', buffer: Buffer.from(HELLO) },
  ]);
  await expect(you.alert).toContainText(
    /LONG\? is damaged.*block 1 of 7.*2 files were opened.*on the shelf/s,
  );
  await you.drop('again.wav', worn);
  await expect(you.alert).toContainText('again.wav: LONG?, CODE,');
  await expectRunToShow(you, 'HELLO');
  await you.choose('Shelf');
  await expect(page.locator('.shelved')).toHaveCount(6);
  await page.locator('.shelved', { hasText: 'damaged' }).getByRole('button', { name: 'Load' }).click();
  await expectRunToShow(you, 'BREAK IN 10');
});

test('machine code and RESERVE keys go from the shelf into the machine, until Undo', async ({
  you,
  page,
}) => {
  const load = async (name) => {
    await you.choose('Shelf');
    await page.locator('.shelved', { hasText: name }).getByRole('button', { name: 'Load' }).click();
  };
  await you.open('?app=basic');
  await you.drop('side.wav', side());
  await expect(you.alert).toContainText('On the shelf');
  await load('CODE');
  await expect(you.alert).toContainText('Loaded CODE at &4100. CALL &4102 starts it.');
  await you.type('peek &4102\n');
  await expect(you.lcd).toHaveText('14');
  await load('KEYS');
  await you.click('RCL');
  await expect(you.lcd).toHaveText('SUMS');
  await you.choose('Undo');
  await you.choose('Undo');
  await you.click('CL');
  await you.type('peek &4102\n');
  await expect(you.lcd).toHaveText('0');
});
