import { Star } from 'lucide-preact';
import type { JSX } from 'preact';

/** Without a label, they are left to the words beside them. */
export function Stars({ count, of, label }: { count: number; of: number; label?: string }): JSX.Element {
  return (
    <span class="stars" role={label ? 'img' : undefined} aria-label={label}>
      {Array.from({ length: of }, (_, index) => (
        <Star class={index < count ? 'earned' : undefined} aria-hidden="true" />
      ))}
    </span>
  );
}
