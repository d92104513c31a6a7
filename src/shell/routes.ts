// Where the player is: the part of the address after the #, and the dialogs open over it. Both live in
// the browser's history, so Back closes a dialog first and then leaves the screen.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

export interface Route {
  path: string[];
  query: URLSearchParams;
  /** Changes when the screen should start afresh, which `amend` does not ask for. */
  visit: number;
}

interface Entry {
  /** The address of the page's previous entry, if it has one. */
  from: string | null;
  dialogs: number;
}

let visits = 0;
let shown = location.hash;

function read(): Route {
  shown = location.hash;
  const [, path = "", query] = /^#?([^?]*)\??(.*)$/s.exec(shown) ?? [];
  return {
    path: path.toLowerCase().split("/").filter(Boolean),
    query: new URLSearchParams(query),
    visit: ++visits,
  };
}

const entry = (): Entry => (history.state as Entry | null) ?? { from: null, dialogs: 0 };

export const route = signal(read());
export const dialogs = signal<readonly ComponentChildren[]>([]);

/** A reload or Forward can land on the entry of a dialog that is gone, which would swallow the next Back. */
function skipClosedDialogs(): void {
  const closed = entry().dialogs - dialogs.peek().length;
  if (closed > 0) history.go(-closed);
}

history.replaceState(entry(), "");
skipClosedDialogs();
addEventListener("popstate", () => {
  // With no state, this is a new entry: a link was followed or the address was edited.
  const followed = history.state === null;
  if (followed) history.replaceState({ from: shown || "#/", dialogs: 0 } satisfies Entry, "");
  const moved = followed || location.hash !== shown;
  dialogs.value = moved ? [] : dialogs.peek().slice(0, entry().dialogs);
  if (moved) route.value = read();
  skipClosedDialogs();
});

export function address(
  path: string,
  query: Readonly<Record<string, string | number | boolean>> = {},
): string {
  const search = String(
    new URLSearchParams(Object.entries(query).map(([key, value]) => [key, String(value)])),
  );
  return `#/${path}${search && `?${search}`}`;
}

/** Whether the page's own address is of no use to anybody else. */
export const onThisComputer = (): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

export function go(hash: string): void {
  location.hash = hash;
}

/** Goes there in place of the present screen. */
export function replace(hash: string): void {
  history.replaceState({ ...entry(), dialogs: 0 } satisfies Entry, "", hash);
  dialogs.value = [];
  route.value = read();
}

/** Changes the address of the present screen, for a reload to find. */
export function amend(hash: string): void {
  history.replaceState(entry(), "", hash);
  shown = location.hash;
}

/** Back to where the player came from, or to `parent` if they came straight here. */
export function back(parent: string): void {
  if (entry().from === null) replace(parent);
  else history.back();
}

/** Goes there, by going back if that is where the player came from. */
export function leaveFor(hash: string): void {
  if (entry().from === hash) history.back();
  else replace(hash);
}

export function openDialog(dialog: ComponentChildren): void {
  dialogs.value = [...dialogs.peek(), dialog];
  history.pushState({ from: shown, dialogs: dialogs.peek().length } satisfies Entry, "");
}

let closing = false;

/** Wait for it before going anywhere else. A second call in the meantime never settles, so a double click acts once. */
export function closeDialog(): Promise<void> {
  return new Promise((resolve) => {
    if (closing || dialogs.peek().length === 0) return;
    closing = true;
    addEventListener("popstate", () => resolve(void (closing = false)), { once: true });
    history.back();
  });
}
