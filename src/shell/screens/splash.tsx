import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { onlyGame } from "../arcade.ts";
import { useCommands } from "../menus/navigation.ts";
import { useMainFocus } from "../menus/panel.tsx";
import { Logo } from "../menus/widgets.tsx";
import { replace } from "../routes.ts";

const SPLASH_MS = 1400;

/** Opens a single-game build. Any press skips it. */
export function Splash(): JSX.Element {
  const next = (): void => replace(`#/${onlyGame()}`);
  useEffect(() => {
    const timer = setTimeout(next, SPLASH_MS);
    return () => clearTimeout(timer);
  }, []);
  useCommands({ back: next, start: next });
  useMainFocus();
  return (
    <h1>
      <button class="splash" onClick={next}>
        <Logo />
        Five Quarters<small>presents</small>
      </button>
    </h1>
  );
}

/** A page may close itself only if a script opened it, so this is as far as Exit can go. */
export function Goodbye(): JSX.Element {
  useMainFocus();
  return (
    <div class="screen">
      <div class="centre">
        <Logo />
        <h1 class="heading">Thanks for playing</h1>
        <p class="dim">Everything is saved. You can close this tab.</p>
        <a class="button main" href="#/">
          Play again
        </a>
      </div>
    </div>
  );
}
