// The leaderboards' HTTP API, as both ends see it. See also docs/hosting.md.
//
// A player is a secret token that the browser makes up, sent as `Authorization: Bearer TOKEN`. The server
// keeps only its hash. Asking for seeds registers a token with no name, which publishes nothing. Giving a
// name is the player's consent, and no run is accepted without one.
//
// Bodies are JSON, except for replays. Every failure is a `Failure`, whose message is fit to show:
//
//   400  a malformed request          413  too large
//   401  no token, or an unknown one  422  a run that will never be ranked
//   403  no name yet; a hidden replay 429  too often; see Retry-After
//   404  no such thing                503  too busy; see Retry-After
import * as v from "valibot";
import { DAY_MS } from "./daily.ts";
import { Count } from "./replay.ts";
import { seconds } from "./time.ts";

export const BOARD_LIMITS = {
  /** UTF-16 code units. */
  name: 80,
  jsonBytes: 2 ** 10,
  /** Of an uploaded replay, both as it is sent and once it is inflated. */
  runBytes: 2 * 2 ** 20,
  runTicks: seconds(2 * 60 * 60),
  seedsAtOnce: 20,
  /** A player's unspent seeds. Past this many, or this age, the oldest are forgotten. */
  seedsHeld: 500,
  seedLifeMs: 180 * DAY_MS,
  /** A daily challenge takes runs for this long after midnight, so that one begun before it can finish. */
  dailyGraceMs: 30 * 60 * 1000,
  /** From one address, in a minute. */
  perMinute: { requests: 1200, uploads: 120, newPlayers: 60 },
} as const;

/** Our server sends this with every response, which tells a page that it is not on a static host. */
export const SERVER_HEADER = "Five-Quarters-Api";

const ROOT = "/api/v1";

/** Paths from the server's root. Those that say "token" need one. */
export const API = {
  /**
   * Token. GET gives the `Player`. PUT a `Naming` registers the token or renames its player, and gives the
   * `Player`. DELETE forgets the player, with all their entries and seeds, and gives 204.
   */
  player: `${ROOT}/player`,
  /** Token. GET gives `OwnEntries`, newest first. It takes `?page=N`, from 1. */
  ownEntries: `${ROOT}/player/entries`,
  /** Token, which is registered if it is new. POST a `SeedRequest` for new `Seeds`, each good for one run of any game. */
  seeds: `${ROOT}/seeds`,
  /**
   * Token. POST the bytes of `writeReplay(inputsOnly(replay))` for a `Receipt`. The run must have one seat,
   * a board's options and one of this player's seeds, and a timed one must have been won. With `?day=N` it
   * must be that day's `dailyChallenge` instead, and the player's first. Sending a run again gives its
   * receipt again, with 200 in place of 201.
   */
  entries: `${ROOT}/entries`,
  /** GET gives the `Entry`. With its owner's token, DELETE removes it and gives 204. */
  entry: <Id extends string>(id: Id) => `${ROOT}/entries/${id}` as const,
  /** GET gives bytes for `readReplay`. Its `names` is empty, because players change theirs: use the entry's. */
  replay: <Id extends string>(id: Id) => `${ROOT}/entries/${id}/replay` as const,
  /** GET gives a `BoardView`, under today's rules. It takes `?period=`, and a token if there is one. */
  board: <Game extends string, Board extends string>(game: Game, board: Board) =>
    `${ROOT}/boards/${game}/${board}` as const,
  /** GET gives the `BoardView` of a day's challenge, by `dayOf`. It takes a token if there is one. */
  daily: <Day extends number | string>(day: Day) => `${ROOT}/daily/${day}` as const,
};

/** Weeks begin on Monday, and days at midnight, both UTC. */
export const PERIODS = ["all", "week", "today"] as const;
export type Period = (typeof PERIODS)[number];

/** The pages of the scores site. A game's takes `?board=`, `?period=`, `?revision=` and `?page=`. */
export const SCORES = {
  home: "/scores",
  daily: "/scores/daily",
  game: <Game extends string>(game: Game) => `/scores/${game}` as const,
  player: <Id extends string>(id: Id) => `/scores/players/${id}` as const,
};

/** Whether a request that failed with this status may succeed later, unchanged. */
export const worthRetrying = (status: number): boolean => status === 408 || status === 429 || status >= 500;

const TOKEN_BYTES = 32;
/** It needs no secure context, so it works over plain HTTP. */
export const newToken = (): string =>
  crypto.getRandomValues(new Uint8Array(TOKEN_BYTES)).toBase64({ alphabet: "base64url", omitPadding: true });

export const Token = v.pipe(v.string(), v.regex(/^[\w-]{32,128}$/));

export const PlayerName = v.pipe(
  v.string("A name must be text."),
  v.trim(),
  v.maxLength(BOARD_LIMITS.name, `A name is at most ${BOARD_LIMITS.name} characters.`),
  v.regex(/^[^\p{Cc}\p{Cs}]*$/u, "A name cannot hold control characters."),
  v.regex(/[^\s\p{Default_Ignorable_Code_Point}]/u, "A name cannot be empty."),
);

export const Naming = v.object({ name: PlayerName });
export const SeedRequest = v.object({
  count: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(BOARD_LIMITS.seedsAtOnce)),
});

export const Failure = v.object({ error: v.string() });
export const Seeds = v.object({ seeds: v.array(Count) });

/** `id` is public, and `name` is null until the player has agreed to publish. */
export const Player = v.object({ id: v.string(), name: v.nullable(v.string()) });
export type Player = v.InferOutput<typeof Player>;

/** One run, with the result that the server worked out. */
export const Entry = v.object({
  id: v.string(),
  /** The player's id. */
  player: v.string(),
  name: v.string(),
  game: v.string(),
  /** A board's id, or null for a daily challenge, which has a `day` instead. */
  board: v.nullable(v.string()),
  day: v.nullable(Count),
  revision: Count,
  score: v.number(),
  /** For `scoreText`. */
  timed: v.boolean(),
  level: v.number(),
  ticks: Count,
  /** When it arrived, as `Date.now()` counts. */
  created: Count,
  /** A daily run's replay is hidden until its board has closed. */
  hidden: v.boolean(),
});
export type Entry = v.InferOutput<typeof Entry>;

export const OwnEntries = v.object({ entries: v.array(Entry), more: v.boolean() });

/** A player's best on a board. Of equal scores, the earlier ranks higher. */
export const Row = v.object({ ...Entry.entries, rank: Count });
export type Row = v.InferOutput<typeof Row>;

export const BoardView = v.object({
  /** How many are on the board. */
  players: Count,
  /** The first ten. */
  top: v.array(Row),
  /** The rank of the token's player, if they are on the board. */
  rank: v.nullable(Count),
  /** Their row, with up to two above it and two below. */
  around: v.array(Row),
});
export type BoardView = v.InferOutput<typeof BoardView>;

/** `board` is for all time. It ranks the player's best, which may be an earlier run than `entry`. */
export const Receipt = v.object({ entry: Entry, board: BoardView });
export type Receipt = v.InferOutput<typeof Receipt>;
