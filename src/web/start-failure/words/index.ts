import type { Localised } from '../../../machine/language.ts';
import { de } from './de.ts';
import { en } from './en.ts';

export type Words = ReturnType<typeof en>;
export const CATALOGUES: Localised<typeof en> = { en, de };
