import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { attempt } from '../messages.ts';

interface Props {
  readonly label: string;
  readonly run: () => unknown;
  readonly icon?: LucideIcon;
  /** Whether the label shows beside the icon. It is always there for a screen reader. */
  readonly showsLabel?: 'always' | 'never';
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly isPrimary?: boolean;
}

export function Button({
  label,
  run,
  icon: Icon,
  showsLabel = 'always',
  pressed,
  disabled,
  isPrimary,
}: Props): JSX.Element {
  const icon = useMemo(() => Icon && <Icon size={18} aria-hidden="true" />, [Icon]);
  return (
    <button
      type="button"
      class={`button label-${showsLabel}${isPrimary ? ' primary' : ''}`}
      title={showsLabel === 'always' ? undefined : label}
      aria-pressed={pressed}
      disabled={disabled}
      onMouseDown={keepFocus}
      onClick={() => attempt(run)}
    >
      {icon}
      <span>{label}</span>
    </button>
  );
}

/** After a click, ENTER and SPACE must still go to the machine. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}
