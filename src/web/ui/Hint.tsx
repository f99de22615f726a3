/** A program's hint, with its keys named as this user sees them, and only as many parts as fit whole. */
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { FUNCTION_KEYS, keyIn } from '../../machine/keys.ts';
import { isTouch } from '../media.ts';
import type { Face } from '../view/face.ts';
import { words } from '../words.ts';
import { useBeforePaint, useSize } from './hooks.ts';
import { printedName } from './key-names.ts';
import { useLabels } from './page-hooks.ts';

const KEY = /\[(\S+?)\]/g;
const FUNCTION_KEY_RANGE = /\[F1\][^[]{1,5}\[F6\]/;

/** The caps of the function keys are blank, so on a touch screen they go by their labels. */
function withKeys(part: string, touchLabels: readonly string[] | undefined): (string | JSX.Element)[] {
  const text = touchLabels ? part.replace(FUNCTION_KEY_RANGE, words().computer.functionKeys) : part;
  return text.split(KEY).map((piece, at) => {
    if (at % 2 === 0) return piece;
    const index = FUNCTION_KEYS.findIndex((key) => key === piece);
    return <kbd>{touchLabels && index >= 0 ? touchLabels[index] || '▭' : printedName(piece)}</kbd>;
  });
}

interface Props {
  readonly text: string;
  readonly face: Face;
  /** Whether even its first part may go, to make room. */
  readonly givesWay: boolean;
}

export function Hint({ text, face, givesWay }: Props): JSX.Element {
  const element = useRef<HTMLParagraphElement>(null);
  const size = useSize(element);
  const labels = useLabels();
  const isAtHand = ([, name = '']: RegExpMatchArray): boolean => {
    const key = keyIn(name);
    return !isTouch() || !key || face.keys.some((placed) => placed.key.name === key);
  };
  const parts = text.split(' · ').filter((part) => [...part.matchAll(KEY)].every(isAtHand));

  useBeforePaint(() => {
    const line = element.current as HTMLElement;
    const spans = [...line.children] as HTMLElement[];
    for (const span of spans) span.hidden = false;
    for (const span of spans.slice(givesWay ? 0 : 1).reverse())
      span.hidden = line.scrollHeight > line.clientHeight + 1;
  }, [text, size, face, givesWay, labels.join()]);

  return (
    <p class="hint" ref={element}>
      {parts.map((part) => (
        <span key={part}>{withKeys(part, isTouch() ? labels : undefined)} </span>
      ))}
    </p>
  );
}
