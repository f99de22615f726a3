import { describe, expect, it } from 'vitest';
import { parseListing, writeListing } from '../../../src/formats/listing.ts';
import { HISTORY_LIMITS } from '../../../src/formats/saved/history.ts';
import { paperToSvg } from '../../../src/index.ts';
import { BLANK_WORK_AREA } from '../../../src/programs/basic/run/saved.ts';
import { Database } from '../../../src/web/storage/database.ts';
import { newBrowser, openTab, until } from './tab.ts';

const listingIn = ({ desk }) => writeListing(desk.basic.image);
const shelfOf = ({ desk }) => desk.device.shelf.list().map(({ name }) => name);
const versionsOf = async ({ store }, section) =>
  (await until(store.versions())).filter((one) => one.section === section);
const keptListings = async (tab, section = 'basic') =>
  (await versionsOf(tab, section))
    .map(({ text }) => JSON.parse(text))
    .map(({ image, bytes }) => writeListing(Buffer.from(image ?? bytes, 'base64')));
const load = ({ desk }, listing) => desk.basic.load(parseListing(listing));
const linkTo = (listing) => ({
  image: Buffer.from(parseListing(listing)).toString('base64'),
  workspace: BLANK_WORK_AREA,
});

describe('History', () => {
  it('has each file that was saved over', async () => {
    const tab = await openTab(newBrowser());
    for (const line of [1, 2, 3, 4]) {
      load(tab, `${line} END`);
      await tab.enter('CSAVE "A"\n');
    }
    expect(shelfOf(tab)).toEqual(['A.BAK', 'A']);
    expect(new Set(await keptListings(await tab.reload(), 'shelf'))).toEqual(
      new Set(['1 END\n', '2 END\n', '3 END\n']),
    );
  });

  it("keeps a person's versions when a program saves and chains in a loop, even at each key", async () => {
    const tab = await openTab(newBrowser());
    const { shelf } = tab.desk.device;
    shelf.put({
      name: 'A',
      kind: 'basic',
      bytes: parseListing('10 N=N+1:PRINT #"D";N:INPUT #"D";M:CHAIN "B"'),
    });
    shelf.put({ name: 'B', kind: 'basic', bytes: parseListing('10 IF N<2000WAIT 1:PRINT N:CHAIN "A"') });
    await tab.write('10 PRINT "MINE"');
    await tab.enter('B=4711\nPRINT #"D";B\n');
    const mine = Buffer.from(shelf.get('D', 'data').bytes).toString('base64');
    await tab.enter('CHAIN "A"\n');
    tab.desk.machine.advance(10_000);
    expect((await until(tab.store.versions())).length).toBeLessThan(4);

    for (let key = 0; key < HISTORY_LIMITS.versions + 100; key++) {
      tab.desk.workspace.noteUserAction();
      tab.desk.machine.advance(20);
    }
    const files = await versionsOf(tab, 'shelf');
    expect(files.filter(({ cause }) => cause === 'loop')).toHaveLength(HISTORY_LIMITS.versions);
    expect(files.at(-1).text).toContain(mine);
    expect((await keptListings(tab)).at(-1)).toBe('10 PRINT "MINE"\n');
  });

  it("keeps a person's files when a program saves over its own, visit after visit", async () => {
    let tab = await openTab(newBrowser());
    for (const line of [1, 2]) {
      load(tab, `${line} END`);
      await tab.enter('CSAVE "A"\n');
    }
    load(tab, '10 FOR J=1TO 2:FOR I=1TO 90:N=N+1:PRINT #STR$ I;N:INPUT #STR$ I;M:NEXT I:NEXT J');
    for (let visit = 0; visit < 5; visit++) {
      await tab.enter('GOTO 10\n');
      tab.desk.machine.advance(60_000);
      tab = await tab.reload();
    }
    const files = await versionsOf(tab, 'shelf');
    expect(files.filter(({ cause }) => cause === 'loop')).toHaveLength(HISTORY_LIMITS.versions);
    expect(JSON.parse(files.at(-1).text).name).toBe('A');
  });

  it('drops the oldest versions past the bound, but nothing on the shelf and nothing of another kind', async () => {
    const tab = await openTab(newBrowser());
    for (const source of ['# A DRAWING', '# ANOTHER'])
      tab.desk.workspace.folder('turtle').put('own', { source }, 'load');
    await tab.write('1 END');
    await tab.enter('CSAVE "NAMED"\n');
    for (let count = 2; count <= HISTORY_LIMITS.versions + 11; count++) load(tab, `${count} END`);
    const listings = await keptListings(tab);
    expect([listings.length, listings.at(-1)]).toEqual([HISTORY_LIMITS.versions, '11 END\n']);
    expect([shelfOf(tab), (await versionsOf(tab, 'turtle')).length]).toEqual([['NAMED'], 1]);
  });
});

describe('two tabs', () => {
  const twoTabs = async (browser = newBrowser()) => [await openTab(browser), await openTab(browser)];

  it('hand a document to and fro with every change, and with no version', async () => {
    const tabs = await twoTabs();
    for (let turn = 0; turn < 8; turn++) {
      expect(await tabs[turn % 2].enter('N=N+1\n')).toBe(String(turn + 1));
      if (turn > 0) expect(tabs[1 - (turn % 2)].writer.state.value).toBe('resting');
    }
    expect([await keptListings(tabs[0]), tabs.flatMap(({ news }) => news)]).toEqual([[], []]);
  });

  it('leave each other alone on different documents', async () => {
    const [one, other] = await twoTabs();
    await one.enter('A=1\n');
    await other.use('turtle');
    expect([one.writer.state.value, other.writer.state.value]).toEqual(['writing', 'writing']);
  });

  it('rest a running program, which goes on at a touch', async () => {
    const [one, other] = await twoTabs();
    load(one, '10 WAIT 9:N=N+1:PRINT N:GOTO 10');
    const count = await one.enter('RUN\n');
    await other.use('basic');
    one.desk.machine.advance(5000);
    expect(one.desk.device.lcd.text.trim()).toBe(count);
    await until(one.writer.touch());
    one.desk.machine.advance(1000);
    expect(Number(one.desk.device.lcd.text)).toBeGreaterThan(Number(count));
  });

  it("put a silent tab's late changes into History", async () => {
    const [one, other] = await twoTabs();
    await one.write('10 REMLATE');
    one.isFrozen = true;
    await other.use('basic');
    expect(other.news).toEqual(['silent']);
    one.thaw();
    for (const tab of [one, other]) await tab.sync();
    expect([listingIn(one), listingIn(other), await keptListings(other)]).toEqual([
      '',
      '',
      ['10 REM LATE\n'],
    ]);
  });

  it('let no running program undo a restored backup', async () => {
    const [one, other] = await twoTabs();
    await other.write('10 REMBACKED UP');
    const backup = await other.backUp();
    await one.use('basic');
    load(one, '10 WAIT 9:N=N+1:PRINT N:GOTO 10');
    one.type('RUN\n');
    await other.use('turtle');
    one.desk.machine.advance(1000);
    await other.restore(backup);
    await other.sync();
    await other.sync();
    await one.use('basic');
    for (const tab of [one, other]) await tab.sync();
    expect([listingIn(one), listingIn(other)]).toEqual(['10 REM BACKED UP\n', '10 REM BACKED UP\n']);
  });

  it("keep a half-typed line when the other's program comes in", async () => {
    const [one, other] = await twoTabs();
    await other.enter('12+');
    await one.write('10 END');
    for (const tab of [one, other]) await tab.sync();
    expect([listingIn(other), other.desk.device.lcd.text]).toEqual(['10 END\n', '12+']);
  });

  it('join the hand-ins of 35 tabs that know nothing of each other', async () => {
    const browser = newBrowser();
    const tabs = [];
    for (let count = 0; count < 35; count++) tabs.push(await openTab(browser));
    tabs.forEach(({ desk }, pupil) =>
      desk.workspace.folder('turtle-hand-ins').amend(`${pupil}`, { text: `${pupil}` }),
    );
    await until(Promise.all(tabs.map((tab, index) => (index % 2 ? tab.close() : tab.store.sync()))));
    await tabs[0].sync();
    expect(tabs[0].desk.workspace.folder('turtle-hand-ins').documents.size).toBe(35);
  });
});

describe('a link', () => {
  it("reads the owner's shelf, and keeps what it writes, prints and switches to itself", async () => {
    const tab = await openTab(newBrowser());
    await tab.enter('B=4711\nPRINT #B\n');
    const link = linkTo('10 INPUT #S:LPRINT S:S=S+1:PRINT #S:GRAPH:COLOR 2:LOCK');
    expect(await tab.openLink('v1.a', link)).toBe(false);
    await tab.enter('RUN\nTEXT\nRUN\n');
    expect(tab.desk.device.paper.text.match(/\d+/g)).toEqual(['4711', '4712']);

    const later = await tab.reload();
    expect([await later.enter('INPUT #C\nC\n'), shelfOf(later), later.desk.device.paper.isBlank]).toEqual([
      '4711',
      ['DATA'],
      true,
    ]);
    expect(await later.openLink('v1.a', link)).toBe(true);
    expect(await later.enter('INPUT #C\nC\n')).toBe('4713');
  });

  it('stores nothing until it is changed, and gives its records to whoever is working', async () => {
    const tab = await openTab(newBrowser());
    await tab.openLink('v1.a', linkTo('10 END'));
    await tab.use('basic');
    tab.desk.labyrinth.scores = [{ mode: 'easy', tenths: 50, initials: '', wallMs: 0 }];
    expect((await until(tab.store.documents())).map(({ section }) => section)).toEqual(['scores']);
  });
});

describe('storage that fails', () => {
  it.each(['open', 'transaction', 'read'])(
    'is tried again after %s, and overwrites nothing meanwhile',
    async (call) => {
      const browser = newBrowser();
      const first = await openTab(browser);
      await first.enter('A=4711\n');
      await first.sync();
      browser.fails = (failing) => failing === call;
      const tab = await first.reload();
      await tab.write('10 REMMEANWHILE');
      expect([await tab.sync(), tab.store.failure.value]).toEqual([false, 'unreachable']);

      browser.fails = () => false;
      expect([await tab.sync(), await tab.enter('A\n'), await keptListings(tab)]).toEqual([
        true,
        '4711',
        ['10 REM MEANWHILE\n'],
      ]);
    },
  );

  it('gets a new connection when the old one has died unannounced', async () => {
    const browser = newBrowser();
    const tab = await openTab(browser);
    let isDead = true;
    browser.fails = (call) => (isDead &&= call !== 'open');
    await tab.enter('A=1\n');
    expect([await tab.sync(), isDead]).toEqual([true, false]);
  });

  it('keeps unsaved work over a reload, and never lets it replace later work', async () => {
    const browser = newBrowser();
    browser.full = ['entries', 'history'];
    let tab = await openTab(browser);
    load(tab, '10 PRINT "OLD"');
    tab = await tab.reload();
    expect([listingIn(tab), tab.store.failure.value]).toEqual(['10 PRINT "OLD"\n', 'full']);
    browser.full = [];
    load(tab, '10 PRINT "NEW"');
    tab = await tab.reload();
    expect([listingIn(tab), await keptListings(tab)]).toEqual(['10 PRINT "NEW"\n', ['10 PRINT "OLD"\n']]);
  });

  it('leaves the saved program alone if its version cannot be stored', async () => {
    const browser = newBrowser();
    const tab = await openTab(browser);
    await tab.write('10 PRINT "LONG"');
    await tab.sync();
    browser.full = ['history', 'local'];
    load(tab, '1 END');
    expect(await tab.sync()).toBe(false);
    expect(listingIn(await tab.reload())).toBe('10 PRINT "LONG"\n');
  });

  it('stores all that a tab holds again after a wipe, but not what was removed', async () => {
    const tab = await openTab(newBrowser());
    await tab.write('10 END');
    await tab.enter('CSAVE "KEEP"\nCSAVE "GONE"\n');
    await tab.sync();
    tab.desk.device.shelf.remove(tab.desk.device.shelf.get('GONE', 'basic'));
    await tab.sync();
    await until(new Promise((resolve) => (indexedDB.deleteDatabase('pocket1500').onsuccess = resolve)));
    expect(
      JSON.parse(await tab.backUp())
        .entries.map(({ section }) => section)
        .sort(),
    ).toEqual(['basic', 'shelf']);
    expect(tab.news).toContain('wiped');
    tab.kill();
    const later = await tab.reload();
    expect([listingIn(later), shelfOf(later)]).toEqual(['10 END\n', ['KEEP']]);
  });

  it.each([
    [1, '{"ima', 'damaged', 'history'],
    [9, '"future"', 'newer', 'entries'],
  ])('never loses a document that it cannot read (version %i)', async (version, text, news, place) => {
    const browser = newBrowser();
    const change = { section: 'basic', key: 'own', version, text, writer: 'other', serial: 1, touchedMs: 0 };
    await until(new Database(() => {}).commit({ section: 'basic', changes: [change], versions: [] }));
    const tab = await openTab(browser);
    await tab.write('10 END');
    const backup = await tab.backUp();
    expect(tab.news).toContain(news);
    expect(JSON.parse(backup)[place]).toContainEqual(expect.objectContaining({ section: 'basic', text }));
    expect(backup).toContain(linkTo('10 END').image);
  });
});

describe('a restored backup', () => {
  it('lowers no count, keeps the PIN and both files of one name, and says what it changed', async () => {
    const tab = await openTab(newBrowser());
    const [kiosk, visits] = ['kiosk', 'kioskVisits'].map((name) => tab.desk.workspace.folder(name));
    const setUp = async (line, counts) => {
      kiosk.amend('pin', { pin: { salt: '', sha256: `${line}` } });
      visits.amend('2027-01-04', { '2027-01-04': { all: counts } });
      load(tab, `${line} END`);
      tab.desk.device.shelf.list().forEach((entry) => tab.desk.device.shelf.remove(entry));
      await tab.enter('CSAVE "A"\n');
    };
    await setUp(1, { visits: 3, ms: 900 });
    const backup = await tab.backUp();
    await setUp(2, { visits: 7, ms: 100 });
    expect((await tab.restore(backup)).map(({ section, effect }) => `${section} ${effect}`).sort()).toEqual([
      'basic replaced',
      'kioskVisits changed',
      'shelf added',
    ]);
    expect([kiosk.get('pin').pin.sha256, visits.get('2027-01-04')['2027-01-04'].all]).toEqual([
      '2',
      { visits: 7, ms: 900 },
    ]);
    expect([listingIn(tab), shelfOf(tab)]).toEqual(['1 END\n', ['A', 'A 2']]);
    expect(await tab.restore(backup)).toEqual([]);

    load(tab, '3 END');
    await tab.enter('CSAVE "A"\nCLOAD "A 2"\nCLOAD "A"\n');
    expect([listingIn(tab), shelfOf(tab)]).toEqual(['3 END\n', ['A 2', 'A.BAK', 'A']]);
  });

  it("brings a link's work and paper, for when that link is opened", async () => {
    const first = await openTab(newBrowser());
    await first.openLink('v1.a', linkTo('10 END'));
    await first.write('20 REMCHANGED');
    await first.enter('LPRINT "HI"\n');
    const backup = await first.backUp();
    const tab = await openTab(newBrowser());
    await tab.restore(backup);
    await tab.openLink('v1.a', linkTo('10 END'));
    expect([listingIn(tab), tab.desk.device.paper.text]).toEqual(['10 END\n20 REM CHANGED\n', 'HI\n']);
  });
});

it('brings the paper back as it was, and prints below it', async () => {
  const tab = await openTab(newBrowser());
  load(tab, '10 COLOR 3:FOR I=1TO 40:LPRINT "LINE";I:NEXT I:LPRINT "OPEN";');
  await tab.enter('RUN\n');
  const later = await tab.reload();
  const [paper, laterPaper] = [tab, later].map(({ desk }) => desk.device.paper);
  expect(paperToSvg(laterPaper).match(/<path.*/g)).toEqual(paperToSvg(paper).match(/<path.*/g));
  await later.enter('LPRINT "MORE"\n');
  expect(laterPaper.text).toBe(`${paper.text}\nMORE\n`);
  const crossing = [];
  laterPaper.ink.visit(-Infinity, paper.ink.bottom, () => crossing.push(1));
  expect(crossing).toHaveLength(paper.ink.count);
});
