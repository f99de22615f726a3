/** The pupils of a device. Each has a workspace, whose folders lie below a path of their own. */
import * as v from 'valibot';
import { ID } from '../../machine/ids.ts';
import type { Kind } from './kind.ts';
import { PREFERENCES } from './settings.ts';

export const pupil = v.object({
  id: v.pipe(v.string(), v.regex(ID)),
  name: v.string(),
  className: v.string(),
});
export type Pupil = v.InferOutput<typeof pupil>;

/** By their id. */
export const PUPILS: Kind<Pupil> = { name: 'pupils', schema: pupil };

export const HAND_INS_FOLDER = 'turtle-hand-ins';
export const EDITIONS_FOLDER = 'turtle-editions';
/** These are the owner's, whoever is working. */
export const DEVICE_FOLDERS = [PREFERENCES.name, HAND_INS_FOLDER, EDITIONS_FOLDER];

/** The owner's path is empty. */
export const pathOf = (who: Pupil | undefined): string => (who ? `pupil/${who.id}/` : '');
export const pupilPathIn = (section: string): string => /^pupil\/[^/]+\//.exec(section)?.[0] ?? '';

/** `5 A` and `5a` are one class, and `mia` is Mia. */
export const isSameName = (a: string, b: string): boolean =>
  a.replaceAll(' ', '').toLowerCase() === b.replaceAll(' ', '').toLowerCase();
