import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

export const theme: Extension = [
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: 'var(--accent)' },
      { tag: tags.number, color: 'var(--blue)' },
      { tag: tags.string, color: 'var(--green)' },
      { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
    ]),
  ),
  EditorView.theme({
    '&': { height: '100%', fontSize: 'var(--code-size)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--monospace)', lineHeight: '1.55' },
    '.cm-content': { padding: '8px 0', caretColor: 'var(--ink)' },
    // The rest of a wrapped line must not look like the start of the next.
    '.cm-lineWrapping .cm-line': { paddingLeft: 'calc(6px + 6ch)', textIndent: '-6ch' },
    '.cm-placeholder': { textIndent: '0', fontStyle: 'italic', color: 'var(--muted)' },
    '.cm-gutters': { border: 'none', background: 'var(--card)', color: 'var(--muted)' },
    '.cm-breakpoints .cm-gutterElement': { width: '24px', cursor: 'pointer' },
    '.cm-breakpoints .cm-gutterElement:hover': {
      background: 'radial-gradient(circle at 12px 0.8em, var(--line) 5px, #0000 5.5px)',
    },
    '.cm-breakpoints .cm-gutterElement.cm-breakpoint': {
      background: 'radial-gradient(circle at 12px 0.8em, var(--red) 5px, #0000 5.5px)',
    },
    '.cm-current': { background: 'var(--highlight)' },
    '.cm-tooltip': { border: '1px solid var(--line)', borderRadius: '6px', background: 'var(--page)' },
    '.cm-tooltip-autocomplete ul li[aria-selected]': {
      background: 'var(--accent)',
      color: 'var(--on-accent)',
    },
  }),
];
