/** Tells a backup by its start, without loading all that reads one. */

export const BACKUP_FORMAT = 'pocket1500-backup';

export function looksLikeBackup(bytes: Uint8Array): boolean {
  // Without its zeros, this much of UTF-16 is ASCII too.
  return String.fromCharCode(...bytes.subarray(0, 200).filter(Boolean)).includes(`"${BACKUP_FORMAT}"`);
}
