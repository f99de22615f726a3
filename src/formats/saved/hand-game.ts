import * as v from 'valibot';
import { SETTINGS_FOLDER, type HandGameSettings } from '../../programs/rps/rps.ts';
import type { Kind } from './kind.ts';

export const HAND_GAME_SETTINGS: Kind<HandGameSettings> = {
  name: SETTINGS_FOLDER,
  schema: v.object({ withSpock: v.boolean() }),
};
