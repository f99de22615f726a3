/** A CodeMirror view on a program's text. The program owns that text, and gets each change at once. */
import { acceptCompletion, autocompletion, completeFromList, ifNotIn } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { StreamLanguage } from '@codemirror/language';
import { linter } from '@codemirror/lint';
import { Annotation, EditorState, Transaction, type Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from '@codemirror/view';
import { signal } from '@preact/signals';
import { focusMachine, leaveText } from '../input/focus.ts';
import { attempt, inform, refuse, warn } from '../messages.ts';
import type { Page } from '../page.ts';
import { breakpointRows, markCurrent, marks } from './marks.ts';
import { rangeOf, type Subject } from './subject.ts';
import { theme } from './theme.ts';
import { words } from './words.ts';

/** About one row, so that the next shows too. */
const ROW_PIXELS = 24;
const fromMachine = Annotation.define<true>();
const replacesText = Annotation.define<true>();

export class TextView {
  /** CodeMirror's styles pass the content security policy only inside a shadow root. */
  readonly element = document.createElement('div');
  readonly view: EditorView;
  /** The first mistake, in words. */
  readonly problem = signal('');
  private revision: unknown;
  private replacements: number;
  private marked: string | undefined;
  private isWriting = false;
  /** A closed view still gets updates, from its linter and from losing the focus. */
  private isOpen = false;

  constructor(
    private readonly page: Page,
    private readonly subject: Subject,
  ) {
    const root = this.element.attachShadow({ mode: 'open' });
    this.revision = subject.revision();
    this.replacements = subject.folder.replacements;
    this.view = new EditorView({ root, parent: root, doc: subject.read(), extensions: this.extensions() });
  }

  /** Follows the machine, and holds its breakpoints, until the function that comes back is called. */
  open(): () => void {
    const { page, subject, view } = this;
    view.setRoot(this.element.shadowRoot as ShadowRoot);
    this.followText();
    subject.setBreakpoints(view.state.doc, breakpointRows(view.state));
    view.focus();
    this.isOpen = true;
    const stop = page.host.listen(() => this.followText());
    return () => {
      stop();
      this.isOpen = false;
      subject.setBreakpoints(view.state.doc, []);
    };
  }

  markCurrent(): void {
    const { subject, view } = this;
    const span = subject.current(view.state.doc);
    if (JSON.stringify(span) === this.marked) return;
    this.marked = JSON.stringify(span);
    const scroll =
      span && subject.isPaused()
        ? [EditorView.scrollIntoView(rangeOf(view.state.doc, span).from, { yMargin: ROW_PIXELS })]
        : [];
    view.dispatch({ effects: [markCurrent.of(span), ...scroll] });
  }

  command(name: 'run' | 'step' | 'stop'): void {
    this.page.host.act((machine) => {
      if (!machine.isOn) machine.open(machine.program, machine.device.guide.place);
      this.subject[name]();
      machine.nudge();
    });
    if (name !== 'stop') this.showFirstMistake();
    // What is typed next answers the program.
    if (name === 'run') focusMachine();
    else leaveText();
  }

  private showFirstMistake(): void {
    const { view, subject } = this;
    const first = subject.mistakes(view.state.doc).find(({ severity }) => severity === 'error');
    if (first)
      view.dispatch({
        selection: { anchor: first.from },
        effects: EditorView.scrollIntoView(first.from, { y: 'center' }),
      });
  }

  /** Row by row, so that breakpoints stay, and in one step of the editor's undo. */
  renumber(isInsisted = false): void {
    const { view, subject } = this;
    const { doc } = view.state;
    if (!subject.renumber) return;
    const { text: renumbered, report, doubt } = subject.renumber(doc.toString());
    const changes = renumbered.split('\n').flatMap((insert, index) => {
      const { from, to, text } = doc.line(index + 1);
      return text === insert ? [] : { from, to, insert };
    });
    if (changes.length === 0) return inform(words().alreadyNumbered);
    if (doubt && !isInsisted)
      return refuse(doubt, { label: words().renumberAnyway, run: () => this.renumber(true) });
    view.dispatch({ changes, annotations: [isolateHistory.of('full'), replacesText.of(true)] });
    (doubt ? warn : inform)(report);
  }

  private followText(): void {
    const { subject, view } = this;
    if (this.isWriting) return;
    const isReplaced = subject.folder.replacements !== this.replacements;
    this.replacements = subject.folder.replacements;
    if (subject.revision() === this.revision) return;
    this.revision = subject.revision();
    const [old, fresh] = [view.state.doc.toString(), subject.read()];
    if (old === fresh) return;
    if (isReplaced) {
      // Breakpoints and the editor's own undo belong to the text that has gone.
      view.setState(EditorState.create({ doc: fresh, extensions: this.extensions() }));
      subject.setBreakpoints(view.state.doc, []);
      this.marked = undefined;
      return leaveText();
    }
    const annotations = [fromMachine.of(true), Transaction.addToHistory.of(false)];
    view.dispatch({ changes: differenceOf(old, fresh), annotations });
  }

  private updated({ docChanged, startState, state, transactions }: ViewUpdate): void {
    const { subject } = this;
    if (this.isOpen) subject.setBreakpoints(state.doc, breakpointRows(state));
    if (!docChanged || transactions.some((transaction) => transaction.annotation(fromMachine))) return;
    const replaces =
      !startState.selection.main.empty ||
      transactions.some((transaction) => transaction.annotation(replacesText));
    if (this.page.isHeld.peek()) void this.writeOnceReleased(replaces);
    else this.write(replaces);
  }

  /** What is typed while another tab still has the document waits here. It keeps that tab's text in History. */
  private async writeOnceReleased(replaces: boolean): Promise<void> {
    if (this.isWriting) return;
    const before = this.subject.read();
    this.isWriting = true;
    await this.page.released();
    this.write(replaces || this.subject.read() !== before);
  }

  private write(replaces: boolean): void {
    const { subject, view } = this;
    this.isWriting = true;
    try {
      this.page.change(() => subject.write(view.state.doc.toString(), replaces));
    } finally {
      this.isWriting = false;
    }
    this.revision = subject.revision();
    this.replacements = subject.folder.replacements;
  }

  private extensions(): Extension {
    const { subject } = this;
    const run = (): boolean => {
      attempt(() => this.command('run'));
      return true;
    };
    return [
      theme,
      marks,
      subject.showsRowNumbers ? lineNumbers() : [],
      history(),
      placeholder(`${words().forExample}\n${subject.example()}`),
      subject.keepsColumns ? [] : EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': words().program, tabindex: '0' }),
      StreamLanguage.define({ token: (stream) => subject.token(stream) }),
      autocompletion({
        icons: false,
        // ENTER at the end of a line must not turn a variable into a keyword.
        selectOnOpen: false,
        override: [
          ifNotIn(['string', 'comment'], (context) => completeFromList(subject.completions())(context)),
        ],
      }),
      linter(
        ({ state }) => {
          const mistakes = subject.mistakes(state.doc);
          this.problem.value =
            (mistakes.find(({ severity }) => severity === 'error') ?? mistakes[0])?.message ?? '';
          return mistakes;
        },
        { delay: 400 },
      ),
      keymap.of([
        { key: 'Mod-Enter', run },
        { key: 'Tab', run: acceptCompletion },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.clipboardInputFilter.of((text) => subject.pasted?.(text) ?? text),
      EditorView.updateListener.of((update) => this.updated(update)),
      EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
    ];
  }
}

/** Left to itself, Chromium would carry the selection's colour over in a style attribute, which the policy forbids. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== 'insertText' || data === null || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
  return true;
}

/** Only the rows that differ, so that the cursor and breakpoints elsewhere stay put. */
function differenceOf(old: string, fresh: string): { from: number; to: number; insert: string } {
  const shortest = Math.min(old.length, fresh.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === fresh[head]) head++;
  head = head && old.lastIndexOf('\n', head - 1) + 1;
  while (head + tail < shortest && old.at(-1 - tail) === fresh.at(-1 - tail)) tail++;
  return { from: head, to: old.length - tail, insert: fresh.slice(head, fresh.length - tail) };
}
