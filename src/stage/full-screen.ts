declare global {
  interface Navigator {
    /** Chromium only, and only in a secure context. */
    keyboard?: { lock(codes?: string[]): Promise<void>; getLayoutMap(): Promise<Map<string, string>> };
  }
}

let locked = false;

/** Whether shortcuts such as Ctrl+W come to the page, so that modifiers are safe to play with. */
export const keyboardLocked = (): boolean => locked && document.fullscreenElement !== null;

/** Rejects if the browser will not allow it. */
export async function toggleFullScreen(): Promise<void> {
  if (document.fullscreenElement) return document.exitFullscreen();
  await document.documentElement.requestFullscreen();
  // Every letter but L, so that Esc, the function keys and Ctrl+L stay the browser's.
  const letters = Array.from("ABCDEFGHIJKMNOPQRSTUVWXYZ", (letter) => `Key${letter}`);
  locked = await (navigator.keyboard?.lock([...letters, "ArrowLeft", "ArrowRight"]).then(
    () => true,
    () => false,
  ) ?? false);
}
