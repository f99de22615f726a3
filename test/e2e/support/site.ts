import { once } from 'node:events';
import { createServer } from 'node:http';
import express from 'express';

const SUB_PATH = '/some/where';
const setHeaders = (response) => response.set('Cache-Control', 'no-store');

/** A plain static host on loopback, with the site under a sub-path. `extras` are served in front of it: a text, or a function that answers. */
export async function hostSite(folder = 'dist/web') {
  const files = express().use(express.static(folder, { etag: false, lastModified: false, setHeaders }));
  const extras = new Map();
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    const extra = extras.get(request.url);
    const type = request.url.endsWith('.html') ? 'text/html' : 'text/javascript';
    if (extra instanceof Function) extra(response);
    else if (extra) response.writeHead(200, { 'content-type': type }).end(extra);
    else files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => (server.close(), server.closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`, extras, close };
}
