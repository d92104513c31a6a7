import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { back, closeDialog, dialogs, openDialog, route } from "../routes.ts";
import { focused, focusMain } from "./focus.ts";
import { useCommands } from "./navigation.ts";

/** Names the screen or dialog on top after its heading, for a screen reader to say as the focus enters. */
function nameScreen(): void {
  const screen = document.querySelector(".dialog:not([inert]), main:not([inert]) > :has(h1)");
  if (!screen) return;
  screen.role ??= "region";
  screen.ariaLabelledByElements = [...screen.querySelectorAll("h1")];
}

/** Puts the focus on the main control of a screen as it appears. */
export function useMainFocus(...when: unknown[]): void {
  useLayoutEffect(() => {
    nameScreen();
    focusMain();
  }, when);
}

export const leavePanel = (): void =>
  dialogs.peek().length > 0 ? void closeDialog() : back(`#/${route.peek().path.slice(0, -1).join("/")}`);

interface PanelProps {
  title: string;
  /** A small line over the title. */
  about?: string | undefined;
  narrow?: boolean;
  children: ComponentChildren;
}

/** A titled page with a way back. It serves as a screen or as a dialog. */
export function Panel({ title, about, narrow, children }: PanelProps): JSX.Element {
  useCommands({ back: leavePanel });
  useMainFocus();
  return (
    <div class="screen">
      <div class={narrow ? "panel narrow" : "panel"}>
        <header>
          <button class="round" aria-label="Back" onClick={leavePanel}>
            ←
          </button>
          <h1 class="heading">
            {about && <small>{about}</small>}
            {title}
          </h1>
        </header>
        {children}
      </div>
    </div>
  );
}

function Dialog({ top, children }: { top: boolean; children: ComponentChildren }): JSX.Element {
  // Shortcuts for the screen beneath stop here.
  const nothing = (): void => {};
  useCommands({ p: nothing, h: nothing, start: nothing });
  return (
    <div class="dialog" role="dialog" aria-modal="true" inert={!top}>
      {children}
    </div>
  );
}

const openers: (HTMLElement | undefined)[] = [];

/** Opens a dialog. The focus goes back to where it was when that closes. */
export function ask(dialog: ComponentChildren): void {
  openers[dialogs.peek().length] = focused();
  openDialog(dialog);
}

export function Dialogs(): JSX.Element {
  const open = dialogs.value;
  useLayoutEffect(() => {
    openers.splice(open.length)[0]?.focus();
    if (!focused()) focusMain();
  }, [open.length]);
  return (
    <>
      {open.map((dialog, index) => (
        <Dialog key={index} top={index === open.length - 1}>
          {dialog}
        </Dialog>
      ))}
    </>
  );
}

/**
 * Asks a question. Each answer closes it and then acts; the first is the main one. The second half of
 * the double click that asked it is no answer.
 */
export function confirm(
  title: string,
  text: string,
  answers: Readonly<Record<string, () => void>>,
  cancel = "Cancel",
): void {
  ask(
    <Panel title={title} narrow>
      <p>{text}</p>
      <div class="stack">
        {Object.entries(answers).map(([label, act], index) => (
          <button
            key={label}
            class={index === 0 ? "main" : ""}
            onClick={({ detail }) => detail < 2 && void closeDialog().then(act)}
          >
            {label}
          </button>
        ))}
        <button onClick={() => void closeDialog()}>{cancel}</button>
      </div>
    </Panel>,
  );
}
