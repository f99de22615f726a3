/** Sends a script from the `.br` file beside it, which the build packs tighter than there is time for here. */
import type { ServerResponse } from 'node:http';
import Negotiator from 'negotiator';
import serveStatic, { type RequestHandler } from 'serve-static';

type Sender = RequestHandler<ServerResponse>;

export function withPackedScripts(site: string, sendPlain: Sender): Sender {
  const headers = { 'Content-Encoding': 'br', 'Content-Type': 'text/javascript', Vary: 'Accept-Encoding' };
  const sendPacked = serveStatic(site, {
    acceptRanges: false,
    setHeaders: (response) => response.setHeaders(new Map(Object.entries(headers))),
  });
  return (request, response, next) => {
    const { url } = request;
    if (!url?.match(/^[^?]*\.js$/) || !new Negotiator(request).encoding(['br']))
      return void sendPlain(request, response, next);
    request.url = `${url}.br`;
    sendPacked(request, response, (error) => {
      request.url = url;
      if (error) next(error);
      else sendPlain(request, response, next);
    });
  };
}
