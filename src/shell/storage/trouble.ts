import { notifyOnce } from "../notices.tsx";

/** In Chromium every page opened from disk shares one store, so all our names start with this. */
export const PREFIX = "five-quarters";

let failed = false;

/** Whether any write has failed since the page loaded. */
export const savingFailed = (): boolean => failed;

export function cannotSave(): void {
  failed = true;
  notifyOnce("This browser’s storage is blocked or full. You can play, but nothing will be saved.");
}

export function setAside(): void {
  notifyOnce("Something stored here is damaged or from a newer release. It has been set aside, untouched.");
}
