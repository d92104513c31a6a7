import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { reason } from "../core/refusal.ts";

const MOST = 3;
const READING_MS = { least: 3500, aCharacter: 55 } as const;

const notices = signal<readonly string[]>([]);
const said = new Set<string>();

/** Shows a line for long enough to read it, and has a screen reader say it. */
export function notify(text: string): void {
  if (notices.peek().includes(text)) return;
  notices.value = [...notices.peek().slice(1 - MOST), text];
  setTimeout(
    () => (notices.value = notices.peek().filter((other) => other !== text)),
    Math.max(READING_MS.least, text.length * READING_MS.aCharacter),
  );
}

export function notifyOnce(text: string): void {
  if (!said.has(text)) notify(text);
  said.add(text);
}

/** For `catch`: tells the player why something they asked for did not happen. */
export const complain = (error: unknown): void => notify(reason(error));

export function Notices(): JSX.Element {
  return (
    <div class="notices" role="status">
      {notices.value.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  );
}
