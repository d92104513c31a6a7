// With `?debug`, a read-only `window.arcade` says what is on the screen.
import { useLayoutEffect } from "preact/hooks";
import type { Standing } from "../core/rules.ts";
import { copy } from "../core/state.ts";
import { debugging } from "./devices.ts";
import { route } from "./routes.ts";

interface View {
  screen: string;
  paused: boolean;
  inputs: readonly number[];
  timeline: { readonly tick: number; readonly state: object; readonly standing: Standing };
}

let current: (() => View) | undefined;

export function useDebugView(view: () => View): void {
  useLayoutEffect(() => {
    current = view;
    return () => void (current = current === view ? undefined : current);
  });
}

function snapshot(): object {
  const { path } = route.peek();
  if (!current) {
    const name = path[1] ?? (path[0] ? "title" : "lobby");
    return {
      screen: name === "play" ? "loading" : name,
      tick: 0,
      paused: false,
      inputs: [],
      standing: null,
      state: null,
    };
  }
  const {
    screen,
    paused,
    inputs,
    timeline: { tick, standing, state },
  } = current();
  return copy({ screen, tick, paused, inputs, standing, state });
}

if (debugging) Object.defineProperty(window, "arcade", { get: () => Object.freeze(snapshot()) });
