// The page's hands, loudspeaker and look, kept in step with the player's settings.
import { computed, effect, signal } from "@preact/signals";
import type { Look } from "../stage/canvas-pen.ts";
import { type Device, Hands } from "../stage/input/hands.ts";
import { Speaker } from "../stage/speaker.ts";
import { settings } from "./storage/settings.ts";

export const hands = new Hands();
export const speaker = new Speaker();
export const debugging = new URLSearchParams(location.search).has("debug");

/** The kind of device that was used last. */
export const inHand = signal<Device>(matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard");
export const hidden = signal(document.hidden);

function system(query: string): { readonly value: boolean } {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => (matches.value = list.matches));
  return matches;
}

const systemCalm = system("(prefers-reduced-motion: reduce)");
const systemContrast = system("(prefers-contrast: more)");
const chosen = (choice: string, usual: boolean): boolean => (choice === "system" ? usual : choice === "on");

export const look = computed<Look>(() => ({
  calm: chosen(settings.value.calm, systemCalm.value),
  contrast: chosen(settings.value.contrast, systemContrast.value),
  debug: debugging,
}));

hands.listen((event) => {
  if (event.type === "device") inHand.value = event.device;
  if (event.type === "pad" && event.down) speaker.wake();
});
// These are the events that browsers count as a gesture.
for (const gesture of ["keydown", "mousedown", "pointerup"])
  addEventListener(gesture, () => speaker.wake(), true);
document.addEventListener("visibilitychange", () => (hidden.value = document.hidden));

effect(() => {
  const { muted, effects, music, deadZone } = settings.value;
  speaker.volumes = muted ? { effects: 0, music: 0 } : { effects: effects / 100, music: music / 100 };
  hands.pads.deadZone = deadZone / 100;
});
effect(() => {
  const { classList, dataset } = document.documentElement;
  classList.toggle("calm", look.value.calm);
  classList.toggle("contrast", look.value.contrast);
  dataset.device = inHand.value;
});
