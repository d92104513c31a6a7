import type { Game } from "../../core/game.ts";
import { inHand } from "../devices.ts";
import { settings } from "../storage/settings.ts";

/** Browsers refuse a new lock for a little over a second after Esc has ended one. */
const COOL_DOWN_MS = 1600;

let lostAt = -Infinity;
document.addEventListener("pointerlockchange", () => {
  if (!document.pointerLockElement) lostAt = performance.now();
});

/**
 * Locks the mouse if the game and the player want that. Where the browser will not, the game is
 * played by pointing. False only if it is too soon to ask, and another click will work.
 */
export async function lockPointer(game: Game): Promise<boolean> {
  const wanted =
    game.controls.pointer?.lock && settings.peek().turning === "lock" && inHand.peek() === "mouse";
  if (!wanted || document.pointerLockElement) return true;
  try {
    await document.body.requestPointerLock();
    return true;
  } catch {
    return performance.now() - lostAt > COOL_DOWN_MS;
  }
}

export function unlockPointer(): void {
  if (document.pointerLockElement) document.exitPointerLock();
}
