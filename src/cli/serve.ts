import { once } from 'node:events';
import { createServer, STATUS_CODES, type RequestListener, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { constants } from 'node:zlib';
import compression from 'compression';
import serveStatic from 'serve-static';
import { withPackedScripts } from './serve-packed.ts';

export interface ServeOptions {
  readonly port: number;
  readonly host: string;
  /** The path of a file. */
  readonly exhibit?: string;
}

/** It packs the page 7% tighter than the default, in the same time. */
const BROTLI_QUALITY = 6;

/** compression's types ask for Express, though it needs only Node's own request and response. */
type Middleware = (...args: [...Parameters<RequestListener>, next: () => void]) => void;

/** The built site lies beside the command. */
function builtSite(): string {
  return fileURLToPath(new URL('dist/web', import.meta.resolve('pocket1500/package.json')));
}

export async function serve({ port, host, exhibit }: ServeOptions, site = builtSite()): Promise<Server> {
  const compress = compression({
    brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY } },
  }) as Middleware;
  // No file of the site is worth fetching in parts, and a part could not be compressed.
  const sendSite = withPackedScripts(site, serveStatic(site, { acceptRanges: false }));
  const sendFile =
    exhibit === undefined
      ? sendSite
      : await (await import('./serve-exhibit.ts')).withExhibit(exhibit, sendSite);
  const server = createServer((request, response) => {
    compress(request, response, () => {
      sendFile(request, response, (error) => {
        if (response.headersSent) return void response.destroy();
        response.statusCode = error?.statusCode ?? 404;
        for (const name of response.getHeaderNames()) response.removeHeader(name);
        response.setHeader('Content-Type', 'text/plain');
        response.end(STATUS_CODES[response.statusCode]);
      });
    });
  }).listen(port, host);
  await once(server, 'listening');
  const name = isIPv6(host) ? `[${host}]` : host;
  const address = `http://${name}:${(server.address() as AddressInfo).port}/`;
  console.log(`Pocket 1500 is at ${address}`);
  if (exhibit !== undefined) console.log(`The exhibit is at ${address}?kiosk`);
  return server;
}
