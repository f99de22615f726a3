/**
 * Random sequences of every route that replaces work, in two tabs and in links, while reads and writes fail,
 * tabs freeze and die, and programs run in the background.
 */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { textOf } from '../../../src/formats/listing-draft.ts';
import { parseListing, writeListing } from '../../../src/formats/listing.ts';
import { kindNameIn, writeDocument } from '../../../src/formats/saved/kind.ts';
import { SHELF } from '../../../src/formats/saved/device.ts';
import { Random } from '../../../src/machine/random.ts';
import { BLANK_WORK_AREA, restoreMemory, spareWorkArea } from '../../../src/programs/basic/run/saved.ts';
import { Database } from '../../../src/web/storage/database.ts';
import { newBrowser, openTab, until } from './tab.ts';

/** All that a person makes carries a mark of its own, such as 700012. */
const marksIn = (text) => [...new Set(text.match(/7\d{5}/g))].sort();
const bytesOf = (base64) => Buffer.from(base64, 'base64');

const MARKS_BY_KIND = {
  basic({ draft, image, workspace }) {
    const spare = spareWorkArea();
    restoreMemory(spare, workspace);
    return marksIn(textOf(draft, bytesOf(image)) + JSON.stringify(spare.variables.list()));
  },
  turtle: ({ source }) => marksIn(source),
  'turtle-answers': ({ source }) => marksIn(source),
  'turtle-hand-ins': ({ text }) => marksIn(text),
  shelf: ({ kind, bytes }) => (kind === 'basic' ? marksIn(writeListing(bytesOf(bytes))) : []),
};
const known = new Map();
/** A document as its kind and its marks. */
function stateOf(kind, text) {
  if (!known.has(text)) known.set(text, (text && MARKS_BY_KIND[kind]?.(JSON.parse(text))) || []);
  return { kind, marks: known.get(text) };
}

function held({ desk: { workspace } }, kinds = Object.keys(MARKS_BY_KIND)) {
  return kinds.flatMap((kind) =>
    [...workspace.folder(kind).documents.values()].map((data) =>
      stateOf(kind, writeDocument(kind === 'shelf' ? SHELF : {}, data).text),
    ),
  );
}

const using = (program, action) => async (tab, mark) => {
  await tab.use(program);
  action(tab, mark);
};

async function draw(tab, text, place) {
  await tab.use('turtle', place);
  tab.type((tab.desk.turtle.book.drawing ? '' : '\n\n') + text);
}

function editText({ desk: { basic } }, row) {
  try {
    basic.edit(`${textOf(basic.work.draft, basic.image)}\n${row}\n`, parseListing);
  } catch (error) {
    expect(error.message).toContain('99998');
  }
}

/** These only add to the work. */
const EDITS = {
  typeLine: (tab, mark) => tab.write(`${mark % 1000} REM ${mark}`),
  setVariable: (tab, mark) => tab.enter(`${'QRSTUVWXYZ'[Math.floor(mark / 10) % 10]}${mark % 10}=${mark}\n`),
  mistake: using('basic', (tab, mark) => editText(tab, `99998 REM ${mark}`)),
  // A button may act while the tab is still waiting for the document.
  hastyComment(tab, mark) {
    void tab.writer.touch();
    editText(tab, `' ${mark}`);
  },
  draw: (tab, mark) => draw(tab, `RT # ${mark}\n`),
  answer: (tab, mark) => draw(tab, `RT # ${mark}\n`, 'task-1'),
  handIn: ({ desk }, mark) => desk.workspace.folder('turtle-hand-ins').amend(`${mark}`, { text: `${mark}` }),
};

/** Each says which document it replaces, which must come back exactly as it was. A line that it needs is typed first. */
const ROUTES = {
  load: ['basic', ({ desk }, mark) => desk.basic.load(parseListing(`1 REM ${mark}`))],
  cload: ['basic', (tab) => tab.type('CLOAD "CLOCK"\n')],
  chainInProgram: [
    'basic',
    (tab, mark) => {
      tab.desk.device.shelf.put({ name: 'NEXT', kind: 'basic', bytes: parseListing(`1 REM ${mark}`) });
      tab.type('GOTO 2000\n');
    },
    '2000 CHAIN "NEXT"',
  ],
  chain: [
    'basic',
    (tab, mark) => {
      tab.desk.device.shelf.put({ name: 'NEXT', kind: 'basic', bytes: parseListing(`1 REM ${mark}`) });
      tab.type('CHAIN "NEXT"\n');
    },
  ],
  erase: ['basic', (tab) => tab.write('NEW')],
  saveInLoop: [
    'basic',
    (tab, mark) => {
      tab.desk.basic.load(
        parseListing(`1 N=N+1:PRINT #"D";N:INPUT #"D";M:CSAVE "KEPT":WAIT 9:PRINT N:GOTO 1\n2 REM ${mark}`),
      );
      tab.type('RUN\n');
    },
  ],
  sample: [
    'turtle',
    ({ desk }, mark) => {
      desk.turtle.cue(`5/5\n0,0,R\nFD 2 # ${mark}\n`);
      desk.machine.open('turtle');
      desk.machine.advance(9000);
    },
  ],
};

const OTHERS = {
  save: (tab) => tab.enter('CSAVE "KEPT"\n'),
  remove: ({ desk: { device } }) =>
    device.shelf
      .list()
      .slice(-1)
      .forEach((entry) => device.shelf.remove(entry)),
  undo: using('basic', ({ desk }) => desk.basic.work.step('undo')),
  redo: using('basic', ({ desk }) => desk.basic.work.step('redo')),
  newFloor: (tab) => draw(tab, 'NEW\n\n\n'),
  takeBack: (tab) => draw(tab, 'UNDO\n'),
  resetTask: (tab) => draw(tab, 'RESET\n', 'task-1'),
  redoDrawing: using('turtle', ({ desk }) => desk.turtle.step('redo')),
  openLink: (tab, mark) =>
    tab.openLink(`v1.${mark % 2}`, {
      image: Buffer.from(parseListing('1 END')).toString('base64'),
      workspace: BLANK_WORK_AREA,
    }),
  leaveLink: (tab) => tab.leaveLink(),
  backUp: async (tab, _, files) => (files.backup = await tab.backUp()),
  restore: (tab, _, { backup }) => backup && tab.restore(backup),
  async bringBack(tab, mark) {
    const versions = (await until(tab.store.versions())).filter(({ section }) =>
      /(basic|turtle)$/.test(section),
    );
    const version = versions[mark % versions.length];
    if (version)
      tab.desk.workspace.folder(kindNameIn(version.section)).put('own', JSON.parse(version.text), 'load');
  },
};

const FULL = [[], [], [], ['history'], ['history', 'entries'], ['history', 'entries', 'local']];
const FAILURE_PERCENTS = [0, 0, 0, 10, 40, 100];
const oneOf = (weight, names) => ({ weight, arbitrary: fc.constantFrom(...names) });
const step = fc.record({
  which: fc.nat(1),
  choice: fc.nat(5),
  action: fc.oneof(
    oneOf(6, Object.keys(EDITS)),
    oneOf(3, Object.keys(ROUTES)),
    oneOf(4, Object.keys(OTHERS)),
    oneOf(4, ['sync', 'startSync']),
    oneOf(4, ['reload', 'kill', 'freeze', 'fill', 'fail']),
  ),
});

const covers = (version, { kind, marks }) =>
  version.kind === kind && marks.every((mark) => version.marks.includes(mark));
const equals = (version, state) => covers(version, state) && covers(state, version);

async function play(steps) {
  const browser = newBrowser();
  const [random, database] = [new Random(steps.length), new Database(() => {})];
  const tabs = [await openTab(browser), await openTab(browser)];
  const everyTab = [...tabs];
  let failurePercent = 0;
  const failAtRandom = () => random.below(100) < failurePercent;
  /** Every state that a tab has had, and the test by which a stored version stands for it. */
  let made = [];
  const seen = [];
  const files = {};
  let mustTellOfLoss = false;

  async function stored() {
    const sabotaged = browser.fails;
    browser.fails = () => false;
    const [rows, versions] = await until(Promise.all([database.rows(), new Database(() => {}).versions()]));
    browser.fails = sabotaged;
    return [...rows, ...versions].map(({ section, text }) => stateOf(kindNameIn(section), text));
  }
  const note = (tab, states, test) => {
    seen.push(...states);
    for (const state of states)
      if (
        state.marks.length > 0 &&
        !made.some((old) => old.tab === tab && old.test === test && equals(old, state))
      )
        made.push({ ...state, tab, test });
  };
  browser.fails = failAtRandom;

  for (const [index, { which, choice, action }] of steps.entries()) {
    const [tab, mark] = [tabs[which], 700_002 + index];
    tab.thaw();
    if (action in EDITS) await EDITS[action](tab, mark);
    if (action in OTHERS) await OTHERS[action](tab, mark, files);
    if (action in ROUTES) {
      const [program, replace, line] = ROUTES[action];
      if (line) await tab.write(line);
      await tab.use(program);
      note(tab, held(tab, [program]), equals);
      await replace(tab, mark);
    }
    if (action === 'sync') await tab.sync();
    if (action === 'startSync') void tab.store.sync();
    if (action === 'freeze') tab.isFrozen = true;
    if (action === 'fill') browser.full = FULL[choice];
    if (action === 'fail') failurePercent = FAILURE_PERCENTS[choice];
    if (action === 'reload' || action === 'kill') {
      if (action === 'kill') tab.kill();
      else tab.close();
      // What a tab could neither store nor note goes with it. All else must stay, and the loss must be told.
      if (tab.store.journal.hasUnstored) {
        const now = await stored();
        made = made.flatMap((state) =>
          state.tab !== tab
            ? state
            : now.some((version) => covers(version, state))
              ? { ...state, test: covers }
              : [],
        );
        mustTellOfLoss ||= `pocket1500:unstored:${tab.store.id}` in localStorage;
      }
      tabs[which] = await openTab(browser);
      everyTab.push(tabs[which]);
    }
    for (const one of tabs) {
      if (!one.isFrozen) one.desk.machine.advance(400);
      note(one, held(one), covers);
    }
  }

  [browser.full, failurePercent] = [[], 0];
  for (const tab of tabs) tab.close();
  const last = await openTab(browser);
  await last.use('basic');
  expect(await last.sync()).toBe(true);
  const versions = await stored();
  const describe = ({ kind, marks }) => `${kind}: ${marks}`;
  const lost = made.filter((state) => !versions.some((version) => state.test(version, state)));
  expect(lost.map(describe)).toEqual([]);
  const spliced = versions.filter(
    (version) => version.marks.length > 0 && !seen.some((state) => covers(state, version)),
  );
  expect(spliced.map(describe)).toEqual([]);
  if (mustTellOfLoss) expect([...everyTab, last].flatMap(({ news }) => news)).toContain('silent');
  expect(Object.keys(localStorage)).toEqual([]);
}

it('can bring back every version that was replaced, and splices none', async () => {
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 50 }), play), {
    numRuns: Number(process.env.RUNS ?? 100),
    endOnFailure: !process.env.RUNS,
  });
}, 3_600_000);
