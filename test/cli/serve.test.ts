import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { serve } from '../../src/cli/serve.ts';
import { causeOf } from '../../src/cli/system-errors.ts';

const PAGE = '<p>Pocket</p>'.repeat(200);
let site, server;
const get = (path, headers = {}) => fetch(`http://127.0.0.1:${server.address().port}${path}`, { headers });

beforeEach(async () => {
  vi.spyOn(console, 'log').mockImplementation(() => {});
  site = mkdtempSync(join(tmpdir(), 'pocket1500-'));
  writeFileSync(join(site, 'index.html'), PAGE);
  server = await serve({ port: 0, host: '127.0.0.1' }, site);
});
afterEach(() => {
  server.close();
  server.closeAllConnections();
  rmSync(site, { recursive: true });
  vi.restoreAllMocks();
});

it.each(['gzip', 'br'])('compresses with %s', async (coding) => {
  const response = await get('/', { 'accept-encoding': coding });
  expect([response.headers.get('content-encoding'), await response.text()]).toEqual([coding, PAGE]);
});

it('sends a script as the build packed it, to those who can unpack it', async () => {
  writeFileSync(join(site, 'a.js'), 'plain');
  writeFileSync(join(site, 'a.js.br'), brotliCompressSync('packed'));
  const textWith = async (coding) => (await get('/a.js', { 'accept-encoding': coding })).text();
  expect(await Promise.all(['gzip, br', 'gzip', 'br;q=0'].map(textWith))).toEqual([
    'packed',
    'plain',
    'plain',
  ]);
  const { headers } = await get('/a.js', { 'accept-encoding': 'br' });
  expect([headers.get('content-type'), headers.get('vary')]).toEqual(['text/javascript', 'Accept-Encoding']);
  const failed = await get('/a.js', { 'accept-encoding': 'br', 'if-match': '"other"' });
  expect([failed.status, await failed.text()]).toEqual([412, 'Precondition Failed']);
});

it('outlives a bad range and a bad path', async () => {
  expect(await (await get('/', { range: 'bytes=9-2' })).text()).toBe(PAGE);
  expect((await get('/%')).status).toBe(404);
  expect((await get('/')).status).toBe(200);
});

it('follows a rebuild', async () => {
  rmSync(join(site, 'index.html'));
  writeFileSync(join(site, 'new.js'), 'new');
  expect([(await get('/')).status, await (await get('/new.js')).text()]).toEqual([404, 'new']);
});

it('names a port that is in use', async () => {
  const { port } = server.address();
  expect(await serve({ port, host: '127.0.0.1' }, site).catch(causeOf)).toContain(`Port ${port} is in use`);
});

it('serves an exhibit from elsewhere as it changes, and none of its neighbours', async () => {
  const folder = mkdtempSync(join(site, '.private-'));
  const exhibit = join(folder, 'Säle 100%.txt');
  writeFileSync(join(folder, 'neighbour.txt'), 'private');
  writeFileSync(exhibit, '{ "version": 1, "title": "First" }');
  server.close();
  server = await serve({ port: 0, host: '127.0.0.1', exhibit }, site);
  const first = await get('/exhibit.json?fresh');
  expect([first.headers.get('content-type'), (await first.json()).title]).toEqual([
    'application/json',
    'First',
  ]);

  writeFileSync(exhibit, '{ "version": 1, "title": "The second" }');
  expect((await (await get('/exhibit.json')).json()).title).toBe('The second');
  rmSync(exhibit);
  const statuses = ['/exhibit.json', '/neighbour.txt', '/'].map(async (path) => (await get(path)).status);
  expect(await Promise.all(statuses)).toEqual([404, 404, 200]);
});

it('does not start with a faulty exhibit, and names the fault', async () => {
  const faultOf = (exhibit) => serve({ port: 0, host: '127.0.0.1', exhibit }, site).catch(causeOf);
  writeFileSync(join(site, 'ours.json'), '{ "version": 1 }');
  expect(await faultOf(join(site, 'ours.json'))).toMatch(/ours\.json: Title: This is missing/);
  expect(await faultOf(site)).toContain('is not a file');
  expect(await faultOf(join(site, 'none.json'))).toContain('none.json');
});
