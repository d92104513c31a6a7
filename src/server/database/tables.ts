// The tables as the latest migration leaves them. Times are milliseconds, as `Date.now()` counts.
import type { Kysely } from "kysely";

export interface Tables {
  players: {
    id: string;
    token_hash: string;
    /** Null until the player agrees to publish. */
    name: string | null;
    seen: number;
  };
  /** Issued, and not yet spent. */
  seeds: { player: string; seed: number; issued: number };
  /** The daily challenges that a player has entered. A row outlives its entry, so removing that gives no second try. */
  attempts: { player: string; day: number };
  entries: {
    id: string;
    player: string;
    /** Of the setup and inputs, to know a run that is sent again. */
    digest: string;
    /** See boards/contest.ts. */
    contest: string;
    game: string;
    board: string | null;
    day: number | null;
    revision: number;
    score: number;
    timed: 0 | 1;
    /** The score, turned so that lower is always better and one ascending index orders any board. */
    handicap: number;
    level: number;
    ticks: number;
    created: number;
  };
  /** Apart from the entries, so that reading a board never pages through them. */
  replays: { entry: string; file: Uint8Array };
  /** Each player's best entry on each chart, which is one contest over one period. */
  bests: {
    player: string;
    chart: string;
    entry: string;
    band: number;
    handicap: number;
    created: number;
    /** When the period ends. */
    expires: number | null;
  };
  /** See boards/bands.ts. */
  bands: { chart: string; band: number; players: number; expires: number | null };
}

export type Database = Kysely<Tables>;

/** Every table with its primary key. Each comes after those that it refers to. */
export const KEYS = {
  players: ["id"],
  seeds: ["player", "seed"],
  attempts: ["player", "day"],
  entries: ["id"],
  replays: ["entry"],
  bests: ["player", "chart"],
  bands: ["chart", "band"],
} as const satisfies { [Table in keyof Tables]: (keyof Tables[Table])[] };
