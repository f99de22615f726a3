/** What the operating system's errors mean to someone at a terminal. */
import { words } from './words.ts';

interface SystemError extends NodeJS.ErrnoException {
  readonly address?: string;
  readonly hostname?: string;
  readonly port?: number;
}

function explain({ code, path, address, hostname, port }: SystemError): string | undefined {
  const { system } = words();
  const file = path ?? system.theFile;
  switch (code) {
    case 'ENOENT':
    case 'ENOTDIR':
      return system.absent(file);
    case 'EISDIR':
      return system.isFolder(file);
    case 'EACCES':
    case 'EPERM':
    case 'EROFS':
      return system.denied(port ? system.port(port) : file);
    case 'ENOSPC':
      return system.diskFull;
    case 'EADDRINUSE':
      return system.portInUse(port);
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return system.badHost(address ?? hostname);
    default:
      return undefined;
  }
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? (explain(error) ?? error.message) : String(error);
}
