/** Serves the built site. The build has compressed each text file, so only those that a host adds are compressed here. */
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { extname, resolve } from 'node:path';
import express, { type ErrorRequestHandler, type RequestHandler } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { addedFiles, builtSite, COMPRESSIONS, isWorthCompressing, type SiteOptions } from './built-site.ts';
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

function addedRoute(files: ReadonlyMap<string, string>): RequestHandler {
  const compressed = new Map<string, Buffer>();
  return (request, response, next) => {
    const path = request.path.slice(1) || 'index.html';
    const text = /^(GET|HEAD)$/.test(request.method) ? files.get(path) : undefined;
    if (text === undefined) return next();
    const form = COMPRESSIONS.find(
      ({ encoding }) => isWorthCompressing(path) && request.acceptsEncodings(encoding),
    );
    response.type(extname(path)).vary('Accept-Encoding');
    if (!form) return response.send(text);
    if (!compressed.has(path + form.ending)) compressed.set(path + form.ending, form.compress(text));
    return response.set('Content-Encoding', form.encoding).send(compressed.get(path + form.ending));
  };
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
  { port, host, exhibit, ...added }: ServeOptions,
  site = builtSite(),
): Promise<Server> {
  // Otherwise an error page would show a stack trace.
  const app = express().set('env', 'production').disable('x-powered-by');
  if (exhibit !== undefined) app.use(await exhibitRoute(exhibit));
  app.use(addedRoute(await addedFiles(site, added)));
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
