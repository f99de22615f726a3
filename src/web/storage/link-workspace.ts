/** The workspace in which a link's program or drawing runs. */
import { dataIn, type Kind } from '../../formats/saved/kind.ts';
import { pupilPathIn } from '../../formats/saved/pupils.ts';
import { keyOfContent } from '../../machine/content-key.ts';
import { SOLE_DOCUMENT, type Folder } from '../../machine/folder.ts';
import { Workspace } from '../../machine/workspace.ts';
import type { Store } from './store.ts';

const LINKS_PATH = 'link/';

export const isOfLink = (section: string): boolean =>
  section.startsWith(LINKS_PATH, pupilPathIn(section).length);

/** The paths of a link's folders begin with this, after the path of whoever has opened it. */
export function pathOfLink(fragment: string): string {
  return `${LINKS_PATH}${keyOfContent(fragment)}/`;
}

/** It has its own documents of some kinds. All others, such as records and worksheets, are those of whoever is working. */
export function linkWorkspace(
  store: Store | undefined,
  path: string,
  ownKinds: readonly Kind<unknown>[],
  personal: Workspace,
): Workspace {
  const isOwn = (kind: string): boolean => ownKinds.some(({ name }) => name === kind);
  return new Workspace(
    (kind) => (isOwn(kind) ? store?.at(path + kind).folder : personal.folder(kind)),
    personal,
  );
}

/**
 * Puts a link's work into its folder, unless it was changed earlier. The link itself
 * holds that work, so nothing is stored until it is changed.
 */
export async function fillWithLink(
  store: Store | undefined,
  path: string,
  kind: Kind<unknown>,
  folder: Folder<unknown>,
  work: unknown,
): Promise<void> {
  if (store?.find(folder)?.rows.get(SOLE_DOCUMENT)?.text) return;
  // Release 0.3.0 kept the changes to a link in History, under the link's path.
  const versions = await store?.versions({ section: kind.name, prefix: path });
  const changed = versions?.[0] && dataIn(kind, versions[0]);
  if (!folder.get()) folder.takeIn(SOLE_DOCUMENT, changed ?? work);
}
