/** What the board shows while nothing runs: the rule as a moving picture, and the button that begins. */
import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Card } from '../../programs/labyrinth/view.ts';
import { Button } from '../ui/Button.tsx';
import { useMedia } from '../ui/hooks.ts';
import { usePage } from '../ui/page-hooks.ts';
import { press, useGame } from './game.ts';
import { MazePicture } from './MazePicture.tsx';
import { FRAMES, SUMMARY, type RuleFrame } from './rule-frames.ts';
import { dailyTitle } from './wording.ts';
import { words } from './words.ts';

/** After so many showings the picture rests, so that an idle page costs nothing. */
const SHOWINGS = 2;

function useFilm(): [frame: RuleFrame | undefined, replay: () => void] {
  const [count, setCount] = useState(0);
  const rests = useMedia('(prefers-reduced-motion: reduce)') || count >= SHOWINGS * FRAMES.length;
  const frame = rests ? undefined : FRAMES[count % FRAMES.length];
  useEffect(() => {
    const timer = frame && window.setTimeout(() => setCount(count + 1), frame.ms);
    return () => clearTimeout(timer);
  }, [frame]);
  return [
    frame,
    () => {
      if (rests) setCount(0);
    },
  ];
}

export function Intro({ card }: { card: Card }): JSX.Element {
  const page = usePage();
  const [frame, replay] = useFilm();
  const attempts = useGame(({ records }) => records.attempts);
  const { rule, titles, play, start, practise } = words();
  const isPractice = card.scene === 'daily' && attempts.some(({ day }) => day === card.day);
  const title = card.scene === 'daily' ? dailyTitle(card.day) : titles[card.scene];
  return (
    <div class="intro">
      <div class="film" onPointerEnter={replay}>
        <MazePicture sight={frame?.sight ?? SUMMARY} />
      </div>
      <h2>{title}</h2>
      <ol>
        {Object.values(rule).map((sentence, part) => (
          <li class={frame?.part === part ? 'shown' : undefined}>{sentence}</li>
        ))}
      </ol>
      <Button
        icon={Play}
        label={card.scene === 'start' ? play(card.level) : isPractice ? practise : start}
        isPrimary
        run={() => press(page, 'F4')}
      />
    </div>
  );
}
