import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { hostSite } from './support/site.ts';
import { SLOW } from './support/slow.ts';
import { expect, test, visitorAt } from './support/visitor.ts';

const CLI = 'dist/node/cli.js';
const MARKUP = `</script><img src=x onerror="alert(1)"> ' & $&`;
const SPANISH = `language-name = Español'><b>
home-greeting = POCKET 1500  HOLA!
homePage-headline = ${MARKUP}
startFailure-title = ${MARKUP}
portable-commands-FORWARD = AVANZA
rpsPage-yourMove = Elige tu mano
`;

function fileWith(name, text) {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

const command = (...words) => spawnSync(process.execPath, [CLI, ...words], { encoding: 'utf8' });

function wordsFetchedBy(page) {
  const paths = [];
  page.on('request', (request) => {
    const [, language, pack] = /words\/(\w+)-\w+\/(\w+)/.exec(request.url()) ?? [];
    if (pack) paths.push(`${language}/${pack}`);
  });
  return paths;
}

test('a French visit to home fetches one file of words, and a program its own', async ({ you, page }) => {
  const fetched = wordsFetchedBy(page);
  await you.open('?lang=fr');
  await expect(page.locator('main h2')).toContainText('Un ordinateur de poche');
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  expect(fetched).toEqual(['fr/home']);
  await you.click('F3');
  await expect(page.getByText('Choisis ta main')).toBeVisible();
  expect(fetched).toEqual(['fr/home', 'fr/rps']);
});

test('the page keeps its language until the new one has come', async ({ you, page }) => {
  await you.open('?app=turtle&at=task-1');
  await you.choose('Settings');
  await page.route('**/words/fr-*/*', (route) => route.abort());
  await page.getByLabel('Language').selectOption('Français');
  await expect(page.getByText('could not be fetched')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await page.unroute('**/words/fr-*/*');
  await page.getByLabel('Language').selectOption('Deutsch');
  await page.getByLabel('Sprache').selectOption('Français');
  await expect(page.getByText('Dessine sa ficelle')).toBeAttached();
});

test('a page whose words cannot be fetched says so', async ({ page, site }) => {
  await page.route('**/words/**', (route) => route.abort());
  await page.goto(`${site.url}?lang=fr`);
  await expect(page.getByRole('alert')).toContainText('Vérifie la connexion');
});

test.describe('a site with an added language', () => {
  test.use({ serviceWorkers: 'allow' });

  test('shows its text as text, and has every language offline', SLOW, async ({ page, context }) => {
    const out = test.info().outputPath('site');
    const exhibit = fileWith('museo.json', '{ "version": 1, "title": { "es": "Museo", "it": "Mostra" } }');
    execFileSync(process.execPath, [
      CLI,
      'site',
      out,
      '--language',
      fileWith('es.ftl', SPANISH),
      '--exhibit',
      exhibit,
    ]);
    const site = await hostSite(out);
    const you = visitorAt(page, site);
    await you.open('?lang=es');
    await expect(page.locator('main h2')).toHaveText(MARKUP);
    await expect(you.lcd).toHaveText('POCKET 1500  HOLA!');
    await expect(you.button('Help')).toBeVisible();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await you.open('?lang=es&kiosk');
    await expect(page).toHaveTitle('Museo');

    site.close();
    await context.setOffline(true);
    await you.open('?kiosk=off');
    await you.open('?lang=es&app=rps');
    await expect(page.getByText('Elige tu mano')).toBeVisible();
    await you.open('?lang=fr&app=turtle&at=task-1');
    await you.type('AVANZA 5\n');
    await expect(you.lcd).toContainText('Réussi');
  });
});

test('serve adds a language, and a preference for it outlives it', async ({ page }) => {
  const serve = async (...options) => {
    const server = spawn(process.execPath, [CLI, 'serve', ...options]);
    const [line] = await once(server.stdout, 'data');
    return { server, url: /http\S+/.exec(line)[0] };
  };
  const first = await serve('--port', '0', '--language', fileWith('es.ftl', SPANISH));
  const you = visitorAt(page, first);
  try {
    await you.open();
    await you.choose('Settings');
    await page.getByLabel('Language').selectOption("Español'><b>");
    await expect(you.lcd).toContainText('HOLA');
    await you.reload();
    await expect(you.lcd).toContainText('HOLA');
  } finally {
    first.server.kill();
  }
  await once(first.server, 'exit');
  const second = await serve('--port', new URL(first.url).port);
  try {
    await you.reload();
    await expect(you.lcd).toContainText('PICK A KEY');
    await expect(you.alert.filter({ hasText: /./ })).toHaveCount(0);
  } finally {
    second.server.kill();
  }
});

test('site refuses a faulty file with its line, and a folder that it did not write', () => {
  const out = test.info().outputPath('site');
  const faulty = command('site', out, '--language', fileWith('es.ftl', 'page-help = Ayuda\npage-hlep = x\n'));
  expect([faulty.status, existsSync(out)]).toEqual([1, false]);
  expect(faulty.stderr).toContain('es.ftl: Line 2: The English file has no message page-hlep.');

  const foreign = dirname(fileWith('mine/notes.txt', 'mine'));
  expect(command('site', foreign).stderr).toContain('this command did not write it');
  expect(readdirSync(foreign)).toEqual(['notes.txt']);
});

test("site replaces what it wrote, and keeps the host's own files", () => {
  const out = test.info().outputPath('site');
  expect(command('site', out, '--language', fileWith('es.ftl', SPANISH)).stdout).toContain('en, de, fr, es');
  fileWith('site/CNAME', 'example.org');
  expect(command('site', out).status).toBe(0);
  expect(readdirSync(`${out}/words`).map((name) => name.slice(0, 2))).toEqual(['de', 'en', 'fr']);
  expect(readdirSync(out).filter((name) => /^(CNAME|sw\.js)/.test(name))).toEqual(['CNAME', 'sw.js']);
});

test('the command helps and complains in French', () => {
  expect(command('run', '--lang', 'fr', '--help').stdout).toContain('exécute un programme BASIC');
  expect(command('run', '--lang', 'fr').stderr).toBe("erreur : il manque l'argument 'FILE'\n");
  expect(command('list', '--lang=fr', 'none.wav').stderr).toContain("ce fichier ou ce dossier n'existe pas");
});

test('a language that is chosen replaces that of the address, also after a reload', async ({ you, page }) => {
  await you.open('?lang=de');
  await you.choose('Einstellungen');
  await page.getByRole('combobox').first().selectOption({ label: 'English' });
  await expect(page.getByRole('dialog')).toContainText('Settings');
  await you.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});
