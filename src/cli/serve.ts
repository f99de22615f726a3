/** Serves the built site. The build has compressed each text file, so nothing is compressed here. */
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import express, { type ErrorRequestHandler } from 'express';
import expressStaticGzip from 'express-static-gzip';

export interface ServeOptions {
  readonly port: number;
  readonly host: string;
  /** The path of a file. */
  readonly exhibit?: string;
}

/** The built site lies beside the command. */
function builtSite(): string {
  return fileURLToPath(new URL('dist/web', import.meta.resolve('pocket1500/package.json')));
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

export async function serve({ port, host, exhibit }: ServeOptions, site = builtSite()): Promise<Server> {
  // Otherwise an error page would show a stack trace.
  const app = express().set('env', 'production').disable('x-powered-by');
  if (exhibit !== undefined) app.use(await (await import('./serve-exhibit.ts')).exhibitRoute(exhibit));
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
  console.log(`Pocket 1500 is at ${address}`);
  if (exhibit !== undefined) console.log(`The exhibit is at ${address}?kiosk`);
  return server;
}
