// The daily challenge. It follows from the UTC date alone, so it is the same everywhere, online or not.
import { byteChecksum } from "./container.ts";
import { type Catalog, findGame, type Game, type Twist } from "./game.ts";
import { Refusal } from "./refusal.ts";
import { readSetup, type Setup } from "./rules.ts";

export const DAY_MS = 24 * 60 * 60 * 1000;

/** The day that a time such as `Date.now()` falls in, counted from 1 January 1970, UTC. */
export const dayOf = (time: number): number => Math.floor(time / DAY_MS);

export interface Daily {
  day: number;
  game: Game;
  twist: Twist;
  setup: Setup;
}

/**
 * The games take turns, and each takes its twists in turn. A game with no twists passes its day to the
 * next. `catalog` must be the whole arcade's, and only the games that are asked get loaded.
 */
export async function dailyChallenge(catalog: Catalog, day: number): Promise<Daily> {
  const ids = Object.keys(catalog);
  for (let passes = 0; passes < ids.length; passes++) {
    const game = await findGame(catalog, ids[(day + passes) % ids.length]!);
    // Counting back by the passes keeps a game from having one twist two days running.
    const round = Math.floor((day + passes) / ids.length) - passes;
    const twist = game.twists.at(round % game.twists.length);
    if (!twist) continue;
    const seed = byteChecksum(new TextEncoder().encode(`${day} daily challenge`));
    return { day, game, twist, setup: readSetup(game.rules, { seed, seats: 1, options: twist.options }) };
  }
  throw new Refusal("None of these games has a daily challenge.");
}
