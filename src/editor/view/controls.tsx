import type { ComponentChildren, JSX } from "preact";
import type { Command } from "./commands.ts";
import { Icon } from "./icons.tsx";

export function CommandButton({ command, main }: { command: Command; main?: boolean }): JSX.Element {
  const { label, icon, keys } = command;
  return (
    <button
      class={main ? "main" : undefined}
      title={keys ? `${label} (${keys[0]})` : label}
      aria-label={label}
      aria-pressed={command.chosen?.()}
      aria-disabled={command.enabled?.() === false}
      onClick={() => command.run()}
    >
      {icon && <Icon name={icon} />}
      <span>{label}</span>
    </button>
  );
}

export const CommandButtons = ({ commands }: { commands: readonly Command[] }): JSX.Element => (
  <div class="commands">
    {commands.map((command) => (
      <CommandButton key={command.label} command={command} />
    ))}
  </div>
);

interface SectionProps {
  title: string;
  /** A few words beside the title. */
  note?: string | false;
  class: string;
  children: ComponentChildren;
}

export const Section = ({ title, note, class: kind, children }: SectionProps): JSX.Element => (
  <div class={`section ${kind}`} role="group" aria-label={title}>
    <div class="caption">
      <h2>{title}</h2>
      {note && <small>{note}</small>}
    </div>
    {children}
  </div>
);
