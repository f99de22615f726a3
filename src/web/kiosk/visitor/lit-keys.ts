import { useLayoutEffect } from 'preact/hooks';
import type { KeyName } from '../../../machine/keys.ts';
import type { Tour } from './tour.ts';

/** Lights keys on the keypad for as long as the component shows. */
export function useLitKeys({ page: { litKeys } }: Tour, keys: readonly KeyName[]): void {
  useLayoutEffect(() => {
    litKeys.value = keys;
    return () => {
      litKeys.value = [];
    };
  }, [keys.join()]);
}
