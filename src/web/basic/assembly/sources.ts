/** The editor's second text, and which of the two it shows. All else about assembly loads when it is opened. */
import { signal, type ReadonlySignal } from '@preact/signals';
import { checkLength } from '../../../formats/assembly/recognise.ts';
import { ASSEMBLY_SOURCE, type Source } from '../../../formats/saved/assembly.ts';
import type { Device } from '../../../machine/device.ts';
import { SOLE_DOCUMENT, type Folder } from '../../../machine/folder.ts';
import type { Basic } from '../../../programs/basic/basic.ts';
import type { DocumentKind } from '../../app.ts';
import { watchFolder } from '../../folder-signals.ts';
import { offerUndo } from '../../messages.ts';
import type { Page } from '../../page.ts';
import { BASIC } from '../load.ts';
import { words } from '../words.ts';

export const SIDES = ['basic', 'assembly'] as const;
export type Side = (typeof SIDES)[number];

export class Sources {
  readonly folder: Folder<Source>;
  readonly kind: DocumentKind<Source> = {
    ...ASSEMBLY_SOURCE,
    label: () => words().sides.assembly,
    history: {
      titleOf: ({ name, text }) =>
        words().version(name ?? words().sides.assembly, text.trimEnd().split('\n').length),
      linesOf: ({ text }) => text.split('\n'),
      bringBack: (source) => this.open(source),
    },
  };
  /** Whether the source has been changed in a way that memory could not follow. */
  readonly isUnloaded = signal(false);
  readonly showsMonitor = signal(false);
  private readonly documents: ReadonlySignal<ReadonlyMap<string, Source>>;
  private readonly chosen = signal<Side | undefined>(undefined);
  private first: Side | undefined;

  constructor(
    readonly page: Page,
    readonly basic: Basic,
    device: Device,
  ) {
    this.folder = device.workspace.folder(ASSEMBLY_SOURCE.name);
    this.documents = watchFolder(this.folder);
  }

  get source(): Source | undefined {
    return this.documents.value.get(SOLE_DOCUMENT);
  }

  /** The editor opens on assembly only for someone who has a source and no BASIC program. */
  get side(): Side {
    return this.chosen.value ?? (this.first ??= this.source && !this.basic.hasProgram ? 'assembly' : 'basic');
  }

  show(side: Side): void {
    this.chosen.value = side;
    this.page.isEditorOpen.value = true;
  }

  edit(text: string, replaces: boolean): void {
    const source = text ? { ...this.source, text } : undefined;
    if (replaces) this.folder.put(SOLE_DOCUMENT, source, 'edit');
    else this.folder.amend(SOLE_DOCUMENT, source);
  }

  /** Replaces the source. History keeps the one before. */
  open(source: Source): void {
    checkLength(source.text);
    const before = this.source;
    this.page.host.act((machine) => {
      this.folder.put(SOLE_DOCUMENT, { ...source, text: source.text.replace(/\r\n?/g, '\n') }, 'load');
      if (this.basic.codeDebugger.isStopped) this.basic.codeDebugger.abandon();
      machine.open(BASIC);
    });
    this.show('assembly');
    if (before && before.text !== this.source?.text)
      offerUndo(words().sourceReplaced, () =>
        this.page.change(() => this.folder.put(SOLE_DOCUMENT, before, 'undo')),
      );
  }
}
