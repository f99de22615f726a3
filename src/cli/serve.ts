/** Serves the built site. The build has compressed each text file, so only those of added languages are compressed here. */
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { extname, resolve } from 'node:path';
import express, { type ErrorRequestHandler, type RequestHandler } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { builtSite, COMPRESSIONS, type SiteOptions } from './built-site.ts';
import { printable } from './terminal.ts';
import { words } from './words.ts';

export interface ServeOptions extends SiteOptions {
  readonly port: number;
  readonly host: string;
}

/** The file must be sound now. Later it is sent as it stands, since each tablet judges it for itself. */
async function exhibitRoute(path: string): Promise<RequestHandler> {
  const { EXHIBIT_FILE, readExhibitFile } = await import('./exhibit-file.ts');
  await readExhibitFile(path);
  return express.Router().get(`/${EXHIBIT_FILE}`, (_, response) => {
    response.type('json').sendFile(resolve(path), { acceptRanges: false, dotfiles: 'allow' });
  });
}

async function languagesRoute(site: string, paths: readonly string[]): Promise<RequestHandler> {
  const files = await (await import('./added-languages.ts')).filesForLanguages(site, paths);
  const router = express.Router();
  for (const [path, text] of files) {
    const compressed = new Map<string, Buffer>();
    router.get(path === 'index.html' ? ['/', `/${path}`] : `/${path}`, (request, response) => {
      const form = COMPRESSIONS.find(({ encoding }) => request.acceptsEncodings(encoding));
      response.type(extname(path)).vary('Accept-Encoding');
      if (form && !compressed.has(form.encoding)) compressed.set(form.encoding, form.compress(text));
      if (form) response.set('Content-Encoding', form.encoding);
      response.send(form ? compressed.get(form.encoding) : text);
    });
  }
  return router;
}

/** A request that is at fault gets its status alone. Express would also print a stack trace for it. */
const refuse: ErrorRequestHandler = (error: { status?: number }, _, response, next) => {
  const { status = 500 } = error;
  if (status >= 500 || response.headersSent) {
    next(error);
    return;
  }
  for (const name of response.getHeaderNames()) response.removeHeader(name);
  response.sendStatus(status);
};

export async function serve(
  { port, host, exhibit, language = [] }: ServeOptions,
  site = builtSite(),
): Promise<Server> {
  // Otherwise an error page would show a stack trace.
  const app = express().set('env', 'production').disable('x-powered-by');
  if (exhibit !== undefined) app.use(await exhibitRoute(exhibit));
  if (language.length > 0) app.use(await languagesRoute(site, language));
  app.use(
    expressStaticGzip(site, {
      enableBrotli: true,
      orderPreference: ['br'],
      // No file of the site is worth fetching in parts.
      serveStatic: { acceptRanges: false },
    }),
  );
  app.use(refuse);
  const server = createServer(app).listen(port, host);
  await once(server, 'listening');
  const name = isIPv6(host) ? `[${host}]` : host;
  const address = `http://${name}:${(server.address() as AddressInfo).port}/`;
  console.log(printable(words().serve.isAt(address)));
  if (exhibit !== undefined) console.log(printable(words().serve.exhibitIsAt(`${address}?kiosk`)));
  return server;
}
