import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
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
  writeFileSync(join(site, 'index.html.br'), brotliCompressSync(PAGE));
  writeFileSync(join(site, 'index.html.gz'), gzipSync(PAGE));
  server = await serve({ port: 0, host: '127.0.0.1' }, site);
});
afterEach(() => {
  server.close();
  server.closeAllConnections();
  rmSync(site, { recursive: true });
  vi.restoreAllMocks();
});

/** The status of a request that `fetch` would refuse to send. */
async function statusOf(target, header = 'Accept-Encoding: br') {
  const socket = connect(server.address().port, '127.0.0.1');
  socket.write(`GET ${target} HTTP/1.1\r\nHost: here\r\nConnection: close\r\n${header}\r\n\r\n`);
  return Number((await text(socket)).split(' ')[1]);
}

it.each([
  ['gzip, deflate, br', 'br'],
  ['gzip, deflate', 'gzip'],
  ['br;q=0', null],
])('answers "%s" with the file as the build packed it', async (accepted, coding) => {
  const response = await get('/?app=basic', { 'accept-encoding': accepted });
  expect(await response.text()).toBe(PAGE);
  expect(['content-encoding', 'content-type', 'vary'].map((name) => response.headers.get(name))).toEqual([
    coding,
    expect.stringMatching(/^text\/html; charset=utf-8$/i),
    'Accept-Encoding',
  ]);
});

it('refuses in plain text, also where it would have sent a packed file', async () => {
  const failed = await get('/', { 'accept-encoding': 'br', 'if-match': '"other"' });
  expect([failed.status, await failed.text()]).toEqual([412, 'Precondition Failed']);
});

it.each([
  ['http://[/', 404],
  ['http://[/index.html', 404],
  ['/%', 400],
  ['/%00', 404],
  ['/../index.html', 404],
  ['*', 404],
])('answers the target %s with %i', async (target, status) => {
  expect([await statusOf(target), await statusOf('/')]).toEqual([status, 200]);
});

it('answers whatever target and headers it is sent', async () => {
  const pieces = [
    '/',
    '//',
    'http://',
    '[',
    ']',
    ':',
    '@',
    '%',
    '%2e',
    '..',
    '?',
    '#',
    '\\',
    'ä',
    'index.html',
  ];
  const target = fc.array(fc.constantFrom(...pieces), { minLength: 1 }).map((parts) => parts.join(''));
  const name = fc.constantFrom('Range', 'Accept-Encoding', 'If-Match', 'If-Modified-Since', 'Host');
  const value = fc.oneof(fc.string(), fc.constantFrom('bytes=9-2', 'br;q', '*;q=x'));
  await fc.assert(
    fc.asyncProperty(fc.oneof(target, fc.constant('/')), name, value, async (target, name, value) => {
      expect(await statusOf(target, `${name}: ${value}`)).toBeLessThan(500);
    }),
    { numRuns: 500 },
  );
});

it('follows a rebuild', async () => {
  for (const ending of ['', '.br', '.gz']) rmSync(join(site, `index.html${ending}`));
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
    'application/json; charset=utf-8',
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
