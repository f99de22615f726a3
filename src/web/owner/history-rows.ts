/** What History lists: a row for each version, with the lines that tell it from its neighbours. */
import type { Version } from '../../formats/saved/history.ts';
import { dataIn, kindNameIn, type SavedDocument } from '../../formats/saved/kind.ts';
import type { DocumentKind, VersionView } from '../app.ts';

/** Documents that were removed within this time went at one stroke. */
const STROKE_MS = 1000;

export interface Difference {
  readonly lines: readonly string[];
  /** Whether they are lines that it lacks, since it has none of its own. */
  readonly areLacking: boolean;
}

/** A version or a present document. It is read only when it is looked at, since there may be thousands. */
export class Item<Saved extends SavedDocument = SavedDocument> {
  private known: { readonly data: unknown; lines?: readonly string[] } | undefined;

  constructor(
    readonly saved: Saved,
    private readonly kind: DocumentKind | undefined,
  ) {}

  /** Undefined if this release cannot read it. */
  get data(): unknown {
    this.known ??= { data: this.kind && dataIn(this.kind, this.saved) };
    return this.known.data;
  }

  get view(): VersionView | undefined {
    return this.data === undefined ? undefined : this.kind?.history;
  }

  get lines(): readonly string[] {
    const { view, data, known = { data } } = this;
    known.lines ??= view?.linesOf(data).filter((line) => line.trim()) ?? [];
    return known.lines;
  }

  isOfSameDocument(other: Item): boolean {
    if (other.saved.section !== this.saved.section || !other.view) return false;
    return other.view.identityOf?.(other.data) === this.view?.identityOf?.(this.data);
  }
}

export interface HistoryRow {
  /** Several only for documents that were removed at one stroke. */
  readonly items: readonly [Item<Version>, ...Item<Version>[]];
  readonly difference: Difference;
}

/** The lines that one list has more often than another. */
function surplus(lines: readonly string[], other: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const line of other) counts.set(line, (counts.get(line) ?? 0) + 1);
  return lines.filter((line) => {
    const count = counts.get(line) ?? 0;
    counts.set(line, count - 1);
    return count <= 0;
  });
}

/** The nearer a neighbour is, the fewer lines differ from it, and the more they tell. */
function differenceOf(lines: readonly string[], neighbours: readonly (readonly string[])[]): Difference {
  const fewest = (lists: string[][]): string[] | undefined =>
    lists.filter(({ length }) => length > 0).sort((a, b) => a.length - b.length)[0];
  const own = fewest(neighbours.map((other) => surplus(lines, other)));
  const lacking = own ? undefined : fewest(neighbours.map((other) => surplus(other, lines)));
  return { lines: own ?? lacking ?? lines, areLacking: lacking !== undefined };
}

/** @param versions The newest first. */
export function* rowsOf(
  versions: readonly Version[],
  present: readonly SavedDocument[],
  kinds: ReadonlyMap<string, DocumentKind>,
): Generator<HistoryRow, void> {
  const kindOf = ({ section }: SavedDocument): DocumentKind | undefined => kinds.get(kindNameIn(section));
  const all = versions
    .filter((version) => kindOf(version)?.history ?? !kindOf(version))
    .map((version) => new Item(version, kindOf(version)));
  const newer: Item[] = present.map((document) => new Item(document, kindOf(document)));
  const contents = new Set<string | undefined>();
  while (all[0]) {
    const item = all.shift() as Item<Version>;
    const { saved, view, data } = item;
    const items: [Item<Version>, ...Item<Version>[]] = [item];
    const wentWithIt = ({ saved: other }: Item<Version>): boolean =>
      other.section === saved.section && other.cause === saved.cause && saved.atMs - other.atMs < STROKE_MS;
    while (view?.titleOfSeveral && all[0]?.view && wentWithIt(all[0]))
      items.push(all.shift() as Item<Version>);
    const content = view?.contentOf?.(data);
    if (view?.isListed?.(data) === false || (content && contents.has(content))) continue;
    contents.add(content);
    const isKin = (other: Item): boolean =>
      item.isOfSameDocument(other) &&
      other.view?.isListed?.(other.data) !== false &&
      other.lines.join('\n') !== item.lines.join('\n');
    const neighbours = [newer.findLast(isKin), all.find(isKin)].flatMap((other) =>
      other ? [other.lines] : [],
    );
    const titles = items.map((one) => view?.titleOf(one.data) ?? '');
    yield {
      items,
      difference:
        items.length > 1 ? { lines: titles, areLacking: false } : differenceOf(item.lines, neighbours),
    };
    newer.push(item);
  }
}
