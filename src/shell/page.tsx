import { type ComponentChildren, type JSX, render } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { reason } from "../core/refusal.ts";
import { loadFont } from "../stage/font.ts";
import { listenToMenus, useCommands } from "./menus/navigation.ts";
import { Dialogs } from "./menus/panel.tsx";
import { Problem } from "./menus/widgets.tsx";
import { Notices, notify } from "./notices.tsx";
import { dialogs, route } from "./routes.ts";
import { settings, storedSettings } from "./storage/settings.ts";
import "./styles/base.css";
import "./styles/menus.css";

function toggleSound(): void {
  storedSettings.set("muted", !settings.value.muted);
  notify(settings.value.muted ? "Sound off" : "Sound on");
}

/** A screen that fails says so, and leaves a way out. */
function Guard({ children }: { children: ComponentChildren }): JSX.Element {
  const [error, reset] = useErrorBoundary(reportError) as [unknown, () => void];
  useLayoutEffect(() => (error ? reset() : undefined), [route.value]);
  return error ? <Problem text={reason(error)} /> : <>{children}</>;
}

function Page({ children }: { children: ComponentChildren }): JSX.Element {
  useCommands({ m: toggleSound });
  return (
    <>
      <main inert={dialogs.value.length > 0}>
        <Guard>{children}</Guard>
      </main>
      <Dialogs />
      <Notices />
    </>
  );
}

/** Shows screens with what every page of ours has: the font, menu navigation, dialogs and notices. */
export async function showPage(screens: ComponentChildren): Promise<void> {
  await loadFont();
  listenToMenus();
  render(<Page>{screens}</Page>, document.body);
}
