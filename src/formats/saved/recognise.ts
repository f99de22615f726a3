/** Tells a backup by its start, without loading all that reads one. */
import { decodeText } from '../decode-text.ts';

export const BACKUP_FORMAT = 'pocket1500-backup';

export function looksLikeBackup(bytes: Uint8Array): boolean {
  return decodeText(bytes.subarray(0, 200)).includes(`"${BACKUP_FORMAT}"`);
}
