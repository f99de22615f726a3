import sheet from '../../../roms-free/emblems.txt?raw';
import { readPictureSheet } from '../../machine/pictures.ts';

const EMBLEMS = readPictureSheet(sheet);

/** The dots that stand for a program or a sample on its card. */
export const emblemOf = (name: string): ArrayLike<number> => EMBLEMS.get(name) ?? [];
