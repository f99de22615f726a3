import { KIOSK_SCORES_FOLDER } from '../../../formats/saved/kiosk.ts';
import { Workspace } from '../../../machine/workspace.ts';
import type { Store } from '../../storage/store.ts';

/** Nothing of a visitor's is stored but the best times, which all visitors share. */
export function visitorsWorkspace(store: Store): Workspace {
  return new Workspace((kind) => (kind === 'scores' ? store.at(KIOSK_SCORES_FOLDER).folder : undefined));
}
