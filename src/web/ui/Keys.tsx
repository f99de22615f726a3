/** Real buttons over the drawn keys, for focus and screen readers. Fingers are handled by the case. */
import type { JSX } from 'preact';
import { FUNCTION_KEYS } from '../../machine/keys.ts';
import type { Face, PlacedKey } from '../view/face.ts';
import { shiftedDescription, spokenName } from './key-names.ts';
import { useLabels, usePage } from './page-hooks.ts';
import { placeAt } from './place-at.ts';

function Key({ placed: { key, target, arrow }, label }: { placed: PlacedKey; label?: string }): JSX.Element {
  const { host, litKeys } = usePage();
  const { name } = key;
  const role = label ?? (arrow && arrow !== name ? spokenName(arrow) : undefined);
  return (
    <button
      type="button"
      data-key={name}
      aria-current={litKeys.value.includes(name) || undefined}
      aria-label={role ? `${name}, ${role}` : spokenName(name)}
      aria-description={shiftedDescription(name)}
      style={placeAt(target)}
      onClick={(event) => {
        // A click with no pointer behind it comes from the keyboard or a screen reader.
        if (event.detail === 0 && !('pointerType' in event && event.pointerType)) host.tap({ key: name });
      }}
    />
  );
}

/** Only these are drawn again when the labels change. */
function FunctionKey({ placed, index }: { placed: PlacedKey; index: number }): JSX.Element {
  return <Key placed={placed} label={useLabels()[index]} />;
}

export function Keys({ face }: { face: Face }): JSX.Element {
  return (
    <>
      {face.keys.map((placed) => {
        const { name } = placed.key;
        const index = FUNCTION_KEYS.findIndex((key) => key === name);
        return index < 0 ? (
          <Key key={name} placed={placed} />
        ) : (
          <FunctionKey key={name} placed={placed} index={index} />
        );
      })}
    </>
  );
}
