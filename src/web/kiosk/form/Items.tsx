/** The form's lists: story cards, BASIC programs and worksheets. */
import { ArrowUp, FolderOpen, Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  charactersIn,
  MAX_CHARACTERS,
  MAX_ITEMS,
  textIn,
  type Exhibit,
  type ExhibitProgram,
  type StoryCard,
} from '../../../formats/exhibit/exhibit.ts';
import { checkExhibitSize, SOURCE_READERS } from '../../../formats/exhibit/read.ts';
import { checkFileSize } from '../../../formats/file-limits.ts';
import { writeListing } from '../../../formats/listing.ts';
import { decodeText } from '../../../formats/decode-text.ts';
import { worded } from '../../language.ts';
import { withWords } from '../../load-words.ts';
import { inform, offerUndo, reasonFor } from '../../messages.ts';
import { Button } from '../../ui/Button.tsx';
import { words as pageWords } from '../../words.ts';
import { takePicked } from '../../files/pick-file.ts';
import { useTablet } from '../staff/use-tablet.ts';
import { PictureField, CountedField, TranslatedField, type Editing } from './fields.tsx';
import { words } from './words.ts';

type List = 'cards' | 'programs' | 'worksheets';
/** The second touch of a double tap would remove the item that moved up. */
const SETTLING_MS = 600;
let removedAtMs = -Infinity;

interface ListProps<Item> extends Editing<Exhibit> {
  readonly list: List;
  readonly blank: Item;
  readonly fields: (editing: Editing<Item>) => JSX.Element;
  readonly show?: (index: number) => void;
}

function Items<Item extends StoryCard | ExhibitProgram>(props: ListProps<Item>): JSX.Element {
  const { list, blank, fields, show, value, change, language } = props;
  const { curated } = useTablet();
  const items = value[list] as Item[];
  /** A file may arrive, and Undo be chosen, after other changes. */
  const edit = (alter: (latest: Item[]) => Item[]): void =>
    change({ [list]: alter((curated.peek().draft?.[list] ?? items) as Item[]) });
  const remove = (index: number, item: Item): void => {
    if (performance.now() - removedAtMs < SETTLING_MS) return;
    removedAtMs = performance.now();
    edit((all) => all.toSpliced(index, 1));
    offerUndo(words().removed(textIn(item.title, language) || name(index + 1)), () =>
      edit((all) => all.toSpliced(index, 0, item)),
    );
  };
  const { name, add, about } = words().lists[list];
  return (
    <>
      <p>{about}</p>
      {items.map((item, index) => (
        <fieldset onFocusIn={() => show?.(index)}>
          <legend>{name(index + 1)}</legend>
          {fields({
            value: item,
            language,
            change: (changes) =>
              edit((all) => all.map((one, at) => (at === index ? { ...one, ...changes } : one))),
          })}
          <div class="item-tools">
            <Button
              icon={ArrowUp}
              label={words().moveUp}
              showsLabel="never"
              disabled={index === 0}
              run={() => edit((all) => all.toSpliced(index, 1).toSpliced(index - 1, 0, item))}
            />
            <Button icon={Trash2} label={words().remove} showsLabel="never" run={() => remove(index, item)} />
          </div>
        </fieldset>
      ))}
      <div class="buttons">
        <Button
          icon={Plus}
          label={add}
          disabled={items.length >= MAX_ITEMS}
          run={() => {
            edit((all) => [...all, blank]);
            show?.(items.length);
          }}
        />
      </div>
    </>
  );
}

export function CardFields(props: Editing<Exhibit> & { show: (index: number) => void }): JSX.Element {
  const fields = (editing: Editing<StoryCard>): JSX.Element => (
    <>
      <TranslatedField name="title" {...editing} />
      <TranslatedField name="text" {...editing} />
      <PictureField
        label={words().labels.picture}
        value={editing.value.picture}
        set={(picture) => editing.change({ picture })}
      />
    </>
  );
  return <Items list="cards" blank={{ title: {}, text: {} }} fields={fields} {...props} />;
}

type Kind = keyof typeof SOURCE_READERS;

/** A BASIC program may also come as an image or a tape. */
async function sourceIn(bytes: Uint8Array, list: Kind): Promise<string> {
  const { readProgram } = await withWords(import('../../../formats/program-file.ts'));
  if (list === 'worksheets') return decodeText(bytes);
  const { image, notices } = readProgram(bytes);
  if (notices.length > 0) inform(notices.map((notice) => worded(notice)).join('\n'));
  return writeListing(image);
}

/** What the program that is to take a text has to say of it. */
function remarksOn(source: string, list: Kind): string[] {
  if (!source || charactersIn(source) > MAX_CHARACTERS.source) return [];
  try {
    return SOURCE_READERS[list](source).map(({ text }) => worded(text));
  } catch (error) {
    return [reasonFor(error)];
  }
}

function Source({
  list,
  value: { source, title },
  change,
  language,
}: Editing<ExhibitProgram> & { list: Kind }): JSX.Element {
  const remarks = useMemo(() => remarksOn(source, list), [source, list]);
  const open = (): Promise<void> =>
    takePicked(list === 'programs' ? checkFileSize : checkExhibitSize, async (bytes, fileName) => {
      const name = textIn(title, language) ? {} : { title: { [language]: fileName.replace(/\.\w+$/, '') } };
      change({ source: await sourceIn(bytes, list), ...name });
    });
  return (
    <>
      <CountedField
        label={words().lists[list].source}
        value={source}
        most={MAX_CHARACTERS.source}
        rows={6}
        isCode
        set={(source) => change({ source })}
      />
      {remarks.length > 0 && <p class="problem remarks">{remarks.join('\n')}</p>}
      <div class="buttons">
        <Button icon={FolderOpen} label={pageWords().files.open} run={open} />
      </div>
    </>
  );
}

export function PieceFields(props: Editing<Exhibit> & { list: Kind }): JSX.Element {
  const fields = (editing: Editing<ExhibitProgram>): JSX.Element => (
    <>
      <TranslatedField name="title" {...editing} />
      <TranslatedField name="about" {...editing} />
      <Source list={props.list} {...editing} />
    </>
  );
  return <Items blank={{ title: {}, source: '' }} fields={fields} {...props} />;
}
