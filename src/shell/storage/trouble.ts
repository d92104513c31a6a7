import { notifyOnce } from "../notices.tsx";

/** In Chromium every page opened from disk shares one store, so all our names start with this. */
export const PREFIX = "five-quarters";

export function cannotSave(): void {
  notifyOnce("This browser’s storage is blocked or full. You can play, but nothing will be saved.");
}

export function setAside(): void {
  notifyOnce("Something stored here is damaged or from a newer release. It has been set aside, untouched.");
}
