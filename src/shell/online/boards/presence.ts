import { signal } from "@preact/signals";

/** Whether our server sent this page, or a host with no leaderboards. Undefined until that is known. */
export const hasServer = signal<boolean | undefined>(undefined);
