// Online matches, as both ends see them. See docs/online.md.
//
// A browser asks over HTTP for a place in a room, and takes it up over a WebSocket. The server plays
// nothing: it gathers one input a seat into each tick, and sends every whole tick to everyone.
import * as v from "valibot";
import { type Options, readOptions } from "./options.ts";
import { Count, OptionsSchema } from "./replay.ts";
import type { Rules, Setup } from "./rules.ts";
import { checksum } from "./state.ts";
import { seconds } from "./time.ts";

/** Raised whenever a message changes. */
const PROTOCOL_VERSION = 1;

/** Equal for two copies of a game that have the same options, and the same revision in every mode. */
export function rulesPrint(rules: Rules): number {
  const revisions = Object.entries(rules.fields).map(([key, field]) => [
    key,
    (field.kind === "choice" ? field.choices : [{ value: field.default }]).map(({ value }) => [
      value,
      rules.revision(readOptions(rules.fields, { [key]: value })),
    ]),
  ]);
  return checksum([PROTOCOL_VERSION, rules.id, revisions]);
}

export const MATCH_LIMITS = {
  /** On one process. */
  rooms: 300,
  /** Of those, opened from one address. */
  roomsPerAddress: 25,
  spectators: 16,
  /** UTF-16 code units. */
  name: 40,
  messageBytes: 4 * 2 ** 10,
  messagesPerSecond: 240,
  /** How far one seat's inputs may run ahead of the slowest's. */
  aheadTicks: 32,
  matchTicks: seconds(90 * 60),
  /** How long a silent seat holds the others up. */
  patienceMs: 1000,
  rejoinMs: 30_000,
  /** A room closes once nobody has done anything in it for this long. */
  idleMs: 30 * 60 * 1000,
  /** From one address, in a minute. */
  perMinute: { requests: 240, newRooms: 30, connections: 1200 },
} as const;

/** Players compare their states this often, in confirmed ticks. */
export const CHECK_TICKS = 30;

/** With no vowels, a code spells nothing. In our typeface Q is too like D. */
export const CODE = { letters: "BCDFGHJKLMNPRSTVWXZ", length: 6 } as const;

/** A code as it was typed or linked, made regular. */
export const tidyCode = (text: string): string => text.toUpperCase().replace(/[^A-Z\d]/g, "");

const ROOT = "/api/v1/rooms";

/** Paths from the server's root. Each POST takes an `Arrival`, and gives a Colyseus seat reservation. */
export const ROOMS_API = {
  /** GET gives the `Venue`. POST opens a room that is found only by its code. */
  rooms: ROOT,
  /** POST for a seat with whoever is waiting, or else a room to wait in. */
  quick: `${ROOT}/quick`,
  /** GET gives `{ game }`. POST for a place in it. */
  room: (code: string): string => `${ROOT}/${code}`,
} as const;

export interface Venue {
  /** Told only to a browser on the server's own machine: the address at which its network can join. */
  network: string | null;
}

const PlayerName = v.pipe(
  v.string(),
  v.maxLength(MATCH_LIMITS.name),
  v.transform((name) => name.replace(/\p{Cc}/gu, " ").trim()),
);

export const ArrivalSchema = v.object({
  game: v.string(),
  /** Its `rulesPrint`. */
  rules: Count,
  /** May be empty. */
  name: PlayerName,
  /** A secret that the browser makes up. Arriving with it again takes back the same seat. */
  ticket: v.pipe(v.string(), v.minLength(12), v.maxLength(64)),
  /** It lost its connection in mid-match, and wants that match even if it has ended. */
  interrupted: v.optional(v.boolean(), false),
});
export type Arrival = v.InferOutput<typeof ArrivalSchema>;

/** Codes of our own for a WebSocket that is turned away or closed. */
export const CLOSED = { refused: 4100, seatTaken: 4101, replaced: 4102, idle: 4103 } as const;

const Word = v.pipe(Count, v.maxValue(0xffff_ffff));
const CheckSchema = v.object({ tick: Count, checksum: Word });
export type Check = v.InferOutput<typeof CheckSchema>;

/** What a browser may send. None names a seat: the server knows whose each connection is. */
export const TO_SERVER = {
  /** All the options. The sender's own seat's are taken, and from the host the shared ones too. */
  choose: OptionsSchema,
  ready: v.boolean(),
  /** To take a free seat, or to give one up and watch. */
  sit: v.boolean(),
  rename: PlayerName,
  /** The sender's round trip, in ms. */
  ping: Word,
  /** A tick, and then the inputs for it and those after it. */
  inputs: v.pipe(v.array(Word), v.minLength(2)),
  /** The page is hidden, so nobody should wait for its inputs. */
  away: v.null(),
  check: CheckSchema,
  end: v.object({ reason: v.picklist(["over", "ended", "desync"]), ...CheckSchema.entries }),
} as const;
export type ToServer = { [Type in keyof typeof TO_SERVER]: v.InferOutput<(typeof TO_SERVER)[Type]> };

export interface PlayerView {
  name: string;
  ready: boolean;
  /** `away` is connected but sending no inputs, and `dropped` may still rejoin. */
  presence: "here" | "away" | "dropped" | "gone";
  ping: number | null;
}

export interface RoomView {
  code: string;
  /** Strangers may be seated in it. */
  quick: boolean;
  options: Options;
  /** By seat. The first is the host. */
  players: PlayerView[];
  spectators: number;
  /** The receiver's own. */
  seat: number | null;
}

export interface MatchStart {
  id: string;
  setup: Setup;
  names: string[];
  seat: number | null;
  /** The ticks so far, for somebody who comes late. */
  inputs: number[];
}

export type Ending =
  /** A player's word, with where their game stood. */
  | (ToServer["end"] & { seat: number })
  /** Too few are left. */
  | { reason: "left"; seat: number }
  | { reason: "too-long" | "stopped" };

export interface ToBrowser {
  room: RoomView;
  start: MatchStart;
  /** The next whole ticks, seat by seat; and by seat, how many inputs are waiting for later ones. */
  ticks: [inputs: number[], waiting: number[]];
  /** Another player's. */
  check: Check;
  end: Ending;
}
