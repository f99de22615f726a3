import { useLayoutEffect } from 'preact/hooks';
import type { KeyName } from '../../machine/keys.ts';
import './lit-keys.css';
import { usePage } from './page-hooks.ts';

/** Lights keys on the keypad for as long as the component shows. */
export function useLitKeys(keys: readonly KeyName[]): void {
  const { litKeys } = usePage();
  useLayoutEffect(() => {
    litKeys.value = keys;
    return () => {
      litKeys.value = [];
    };
  }, [keys.join()]);
}
