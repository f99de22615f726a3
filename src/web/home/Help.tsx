import type { JSX } from 'preact';
import { MENU, titleOf } from '../../programs/home/home.ts';
import { language } from '../language.ts';
import { Dots } from '../ui/Dots.tsx';
import { emblemOf } from '../ui/emblems.ts';
import { usePage } from '../ui/page-hooks.ts';
import { words } from './words.ts';

export function Help(): JSX.Element {
  const { offered } = usePage();
  return (
    <>
      <p class="lead">{words().about}</p>
      <ul class="rows emblems">
        {MENU.filter(({ program }) => offered.some((entry) => entry.program === program)).map((entry) => (
          <li>
            <Dots of={emblemOf(entry.program)} />
            <div>
              <b>{titleOf(entry, language.value)}</b>
              <p>{words().programs[entry.program]}</p>
            </div>
            <span>
              <kbd>DEF</kbd>
              <kbd>{entry.defKey}</kbd>
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
