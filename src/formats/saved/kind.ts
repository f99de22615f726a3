/** How each kind of document is written down. A kind has a version of its own, and damage to one document spares the rest. */
import * as v from 'valibot';

export interface Kind<Data> {
  /** The name of its folder in a workspace. */
  readonly name: string;
  /** Checks and reads a document of the present version. */
  readonly schema: v.GenericSchema<unknown, Data>;
  /** Each turns a document of one version into the next, from version 1 on. */
  readonly migrations?: readonly ((old: never) => unknown)[];
  /** Whether people make these, as opposed to records and settings. */
  readonly isWork?: boolean;
  /** What stands once a backup has brought a document, if not simply that. */
  merge?(present: Data | undefined, restored: Data): Data | undefined;
  /** Gives what the schema reads, for data that JSON cannot hold as it is. */
  toJson?(data: Data): unknown;
}

export interface SavedDocument {
  /** The path of its folder: the kind's name, after that of the workspace unless that is the owner's. */
  readonly section: string;
  readonly key: string;
  /** The version of the kind's format. */
  readonly version: number;
  /** The data, as JSON. It is empty where a document was removed. */
  readonly text: string;
}

/** The folder for texts that some release could not read, by the name under which they were found. */
export const UNREAD = 'unread';

export type Reading<Data> = { readonly data: Data } | { readonly fault: 'damaged' | 'newer' };

export function kindNameIn(section: string): string {
  return section.slice(section.lastIndexOf('/') + 1);
}

export function formatVersionOf({ migrations = [] }: Kind<unknown>): number {
  return migrations.length + 1;
}

export function writeDocument<Data>(
  kind: Kind<Data>,
  data: Data | undefined,
): Pick<SavedDocument, 'version' | 'text'> {
  const text = data === undefined ? '' : JSON.stringify(kind.toJson?.(data) ?? data);
  return { version: formatVersionOf(kind), text };
}

export function readDocument<Data>(
  kind: Kind<Data>,
  { version, text }: Pick<SavedDocument, 'version' | 'text'>,
): Reading<Data> {
  if (version > formatVersionOf(kind)) return { fault: 'newer' };
  try {
    const migrations = kind.migrations?.slice(version - 1) ?? [];
    const data = migrations.reduce<unknown>((old, migrate) => migrate(old as never), JSON.parse(text));
    return { data: v.parse(kind.schema, data) };
  } catch {
    return { fault: 'damaged' };
  }
}

/** Undefined if this release cannot read it. */
export function dataIn<Data>(
  kind: Kind<Data>,
  saved: Pick<SavedDocument, 'version' | 'text'>,
): Data | undefined {
  const reading = readDocument(kind, saved);
  return 'data' in reading ? reading.data : undefined;
}
