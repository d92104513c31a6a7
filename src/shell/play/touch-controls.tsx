import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Action } from "../../core/controls.ts";
import { touchSwitch } from "../../stage/input/seat.ts";
import { hands } from "../devices.ts";
import { settings } from "../storage/settings.ts";

/** Holds down whichever `data-action` button is under each pointer, so a thumb can slide from one to the next. */
export function useHeldButtons(): void {
  useLayoutEffect(() => {
    const under = new Map<number, HTMLElement | null>();
    const follow = (event: PointerEvent): void => {
      if (!under.has(event.pointerId) && event.type !== "pointerdown") return;
      const button =
        document.elementFromPoint(event.clientX, event.clientY)?.closest<HTMLElement>("[data-action]") ??
        null;
      if (!under.has(event.pointerId) && !button) return;
      const before = under.get(event.pointerId);
      if (event.type === "pointerup" || event.type === "pointercancel") under.delete(event.pointerId);
      // Between two buttons the thumb keeps the one that it had.
      else under.set(event.pointerId, button ?? before ?? null);
      for (const each of [before, button]) {
        const held = [...under.values()].includes(each ?? null);
        each?.classList.toggle("held", held);
        if (each) hands.switches.set(touchSwitch(each.dataset.action!), held);
      }
    };
    const stop = new AbortController();
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const)
      addEventListener(type, follow, { signal: stop.signal });
    return () => {
      stop.abort();
      hands.switches.releaseAll();
    };
  }, []);
}

/** A cluster of buttons under each thumb. They show only while the touch screen is the device in hand. */
export function TouchControls({ actions }: { actions: Readonly<Record<string, Action>> }): JSX.Element {
  const { touchSize, touchSide } = settings.value;
  const cluster = (thumb: "steer" | "act"): JSX.Element => (
    <div class={thumb}>
      {Object.entries(actions)
        .filter(([, action]) => action.thumb === thumb)
        .map(([name, { label, icon }]) => (
          <button key={name} data-action={name} aria-label={label} tabIndex={-1}>
            {icon}
            {"\uFE0E"}
          </button>
        ))}
    </div>
  );
  return (
    <div class={`thumbs ${touchSide}`} style={{ "--size": touchSize / 100 }}>
      {cluster("steer")}
      {cluster("act")}
    </div>
  );
}
