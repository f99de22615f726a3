/** A finger presses the key that it lands on and nothing else, in every program and at every size. */
import { ARROW_KEYS } from '../../src/machine/keys.ts';
import { SLOW } from './support/slow.ts';
import { expect, test } from './support/visitor.ts';

test.use({ hasTouch: true, isMobile: true });
test.describe.configure({ timeout: 240_000 });

/** Whole screens, and what a browser's bars leave of them. */
const UPRIGHT = '320x568 390x664 412x915 768x950 768x1024 800x1200 820x1100 820x1180 1024x1290';
const SIDEWAYS = '568x320 844x340 915x412 1024x690 1180x820 1366x950';
const SIZES = `${UPRIGHT} ${SIDEWAYS}`.split(' ');

/** Shares of a button's width and height: its middle, and near each corner. */
const SPOTS = [
  [0.5, 0.5],
  [0.15, 0.15],
  [0.85, 0.15],
  [0.15, 0.85],
  [0.85, 0.85],
];

const MENU = ['F1', 'F2', 'F3', 'F4'];
/** The `opener` leads there from home. The `exits` lead away, as ON may everywhere. */
const SCENES = [
  { name: 'home', address: '', exits: MENU },
  { name: 'Labyrinth', address: '?app=labyrinth', opener: 'F1', exits: ['F6'], isSteered: true },
  {
    name: 'Labyrinth with Play view switched',
    address: '?app=labyrinth',
    opener: 'F1',
    exits: ['F6'],
    isSteered: true,
    action: 'Play view',
  },
  { name: 'the turtle', address: '?app=turtle', opener: 'F2', exits: ['F6'] },
  { name: 'the hand game', address: '?app=rps', opener: 'F3', exits: ['F6'] },
  { name: 'BASIC', address: '?app=basic', opener: 'F4', exits: [] },
  { name: "the kiosk's foyer", address: '?kiosk', exits: MENU },
  {
    name: "the kiosk's Labyrinth",
    address: '?kiosk&app=labyrinth',
    opener: 'F1',
    exits: ['F6'],
    isSteered: true,
  },
];

/** Runs in the page. Notes which drawn caps rise as a finger lifts, and each click beside the computer. */
function watchTouches() {
  const seen = [];
  let capsBefore;
  const readCaps = () => {
    const canvas = document.querySelector('.case canvas');
    const { left, top } = canvas.getBoundingClientRect();
    const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Uint32Array(data.buffer);
    return [...document.querySelectorAll('[data-key]')].map((button) => {
      const box = button.getBoundingClientRect();
      const [x, y, height] = [box.x - left + box.width / 2, box.y - top + box.height / 2, box.height / 3].map(
        (css) => Math.round(css * devicePixelRatio),
      );
      // A line down from the middle crosses the cap, and no label.
      const line = Array.from({ length: height }, (_, down) => pixels[(y + down) * width + x]);
      return { name: button.dataset.key, line: line.join() };
    });
  };
  addEventListener('pointerup', () => (capsBefore = readCaps()), true);
  addEventListener('pointerup', () => {
    const risen = readCaps().filter(({ line }, index) => line !== capsBefore[index].line);
    seen.push(risen.map(({ name }) => name).join(' and ') || 'no key');
  });
  addEventListener(
    'click',
    ({ target }) => target.closest('.case') || seen.push(`a click on "${target.textContent.slice(0, 30)}"`),
    true,
  );
  window.takeSeen = () => seen.splice(0);
}

/** Runs in the page. Waits until nothing is loading and the keys have stood still for longer than a new layout takes. */
async function lookAtPage() {
  const look = () => ({
    isHome: !!document.querySelector('[aria-label="F1, LABYRINTH"]'),
    isBusy: !!document.querySelector('[aria-busy=true]'),
    boxes: Object.fromEntries(
      [...document.querySelectorAll('[data-key]')].map((key) => [
        key.dataset.key,
        key.getBoundingClientRect().toJSON(),
      ]),
    ),
  });
  let view = look();
  for (let stillFrames = 0; stillFrames < 3;) {
    await new Promise(requestAnimationFrame);
    const next = look();
    stillFrames = !next.isBusy && JSON.stringify(next) === JSON.stringify(view) ? stillFrames + 1 : 0;
    view = next;
  }
  return view;
}

async function sweeperAt(page, { opener }) {
  const devtools = await page.context().newCDPSession(page);
  const look = () => page.evaluate(lookAtPage);
  let view = await look();
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const land = ({ key, spot: [across, down] }) => {
    const { x, y, width, height } = view.boxes[key];
    return touch('touchStart', { x: x + across * width, y: y + down * height });
  };
  const press = async (key) => {
    await page.keyboard.press(key);
    view = await look();
  };
  return {
    press,
    keys: () => Object.keys(view.boxes),
    async resize(size) {
      const [width, height] = size.split('x').map(Number);
      // A phone needs its fine pixels for the smallest caps. A tablet is painted sooner without.
      const deviceScaleFactor = Math.min(width, height) < 500 ? 2 : 1;
      // Playwright's own way cannot resize a kiosk, which is in full screen.
      await devtools.send('Emulation.setDeviceMetricsOverride', {
        width,
        height,
        deviceScaleFactor,
        mobile: true,
      });
      await page.waitForFunction((size) => `${innerWidth}x${innerHeight}` === size, size);
      view = await look();
    },
    async tapQuickly(taps) {
      await Promise.all(taps.flatMap((tap) => [land(tap), touch('touchEnd')]));
      view = await look();
    },
    /** The finger stays until the page has followed the key. Comes back if that has left the scene. */
    async tapSlowly(tap) {
      await land(tap);
      view = await look();
      await touch('touchEnd');
      if (opener && view.isHome) {
        view = await look();
        expect.soft(view.isHome, `still at home after ${tap.key}`).toBe(true);
        await press(opener);
      }
      while (!opener && !view.isHome) await press('Escape');
    },
  };
}

async function sweep(you, scene, sizes) {
  const { page } = you;
  await you.open(scene.address);
  if (scene.action) await you.choose(scene.action);
  await page.evaluate(watchTouches);
  const sweeper = await sweeperAt(page, scene);
  for (const [turn, size] of sizes.entries()) {
    await sweeper.resize(size);
    // The last size's taps may have left the game.
    if (scene.isSteered) await sweeper.press('F1');
    const keys = sweeper.keys();
    const hasAllKeys = keys.length === 65;
    if (!scene.isSteered) expect(hasAllKeys, `the keys at ${size}`).toBe(true);
    // The first ON undoes OFF, and the second is BREAK.
    const slowKeys = keys.includes('OFF') ? [...scene.exits, 'OFF', 'ON', 'ON'] : scene.exits;
    const arrows = hasAllKeys ? [] : keys.includes('8') ? ['8', '4', '6', '2'] : ARROW_KEYS;
    // Large arrows are tapped on all spots. Any other key has another spot at each size.
    const tapsOf = (key, index) =>
      arrows.includes(key)
        ? SPOTS.map((spot) => ({ key, spot }))
        : { key, spot: SPOTS[(turn + index) % SPOTS.length] };
    const quick = keys.filter((key) => !slowKeys.includes(key) && key !== 'ON').flatMap(tapsOf);
    const slow = slowKeys.flatMap(tapsOf);
    await sweeper.tapQuickly(quick);
    for (const tap of slow) await sweeper.tapSlowly(tap);
    expect
      .soft(await page.evaluate(() => window.takeSeen()), `what was pressed at ${size}`)
      .toEqual([...quick, ...slow].map(({ key }) => key));
  }
}

for (const scene of SCENES) {
  test(`each key of ${scene.name} is pressed where it lies`, SLOW, ({ you }) => sweep(you, scene, SIZES));
}

for (const scene of SCENES.filter(({ address }) => address === '?app=labyrinth')) {
  test(`each key of ${scene.name} is pressed on an upright tablet`, ({ you }) =>
    sweep(you, scene, ['820x1100']));
}
