// Replay files. See docs/formats.md.
import * as v from "valibot";
import { type Bytes, type FileKind, pack, unpack } from "./container.ts";
import { Refusal } from "./refusal.ts";
import { type GameEvent, readSetup, type Rules, type Standing } from "./rules.ts";
import { checksum } from "./state.ts";
import { MAX_TICKS, type Recording, Timeline } from "./timeline.ts";

export const REPLAY: FileKind = {
  magic: "5QRP",
  version: 1,
  noun: "replay",
  maxBytes: 32 * 2 ** 20,
  maxInflatedBytes: 160 * 2 ** 20,
};
export const REPLAY_EXTENSION = ".replay";

export interface Result extends Standing {
  checksum: number;
}

export interface Replay extends Recording {
  result: Result;
  /** By seat. */
  names: string[];
}

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Name = v.pipe(v.string(), v.maxLength(80));
export const OptionsSchema = v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]));
export const SetupSchema = v.object({ seed: Count, seats: Count, options: OptionsSchema });
export const TallySchema = v.record(v.string(), Count);
export const MarkSchema = v.object({ tick: Count, type: v.picklist(["life-lost", "level-clear"]) });
export const KeyframeSchema = v.object({
  state: v.string(),
  revision: Count,
  tallies: v.array(TallySchema),
  scores: v.array(v.number()),
});
export const ResultSchema = v.object({
  scores: v.array(v.number()),
  level: v.number(),
  lives: v.number(),
  over: v.boolean(),
  winners: v.array(Count),
  checksum: Count,
});

const Header = v.object({
  game: Name,
  revision: Count,
  setup: SetupSchema,
  ticks: Count,
  result: ResultSchema,
  names: v.array(Name),
  marks: v.array(MarkSchema),
  keyframes: v.array(KeyframeSchema),
  end: v.nullable(KeyframeSchema),
});

export const resultOf = (timeline: Timeline): Result => ({
  ...timeline.standing,
  checksum: checksum(timeline.state),
});

export function replayOf(timeline: Timeline, names: string[]): Replay {
  return { ...timeline.recording(), result: resultOf(timeline), names };
}

/** Far smaller, but it plays only under the rules that made it. For uploads and golden replays. */
export const inputsOnly = (replay: Replay): Replay => ({ ...replay, keyframes: [], marks: [], end: null });

export function writeReplay({ inputs, ...header }: Replay): Promise<Bytes> {
  return pack(REPLAY, header, [inputs]);
}

export async function readReplay(
  file: Bytes,
  limits: Partial<Pick<FileKind, "maxBytes" | "maxInflatedBytes">> = {},
): Promise<Replay> {
  const { json, raw } = await unpack({ ...REPLAY, ...limits }, file);
  const { success, output: header } = v.safeParse(Header, json, { abortEarly: true });
  if (!success) throw new Refusal("This replay is damaged: its header is not valid.");
  if (header.ticks > MAX_TICKS) throw new Refusal("This replay is too long: the limit is 12 hours.");
  if (raw.length !== 4 * header.ticks * header.setup.seats)
    throw new Refusal("This replay is damaged: its inputs do not match its length.");
  return { ...header, inputs: new Uint32Array(raw.slice().buffer) };
}

/** A replay from elsewhere, checked and ready to play from its start. */
export function openReplay(rules: Rules, replay: Replay): Timeline {
  return Timeline.open(rules, { ...replay, setup: readSetup(rules, replay.setup) }, { trusted: false });
}

/** Plays a replay from its inputs alone, and refuses it unless it ends as it claims. */
export function verify(rules: Rules, replay: Replay, listener?: (event: GameEvent) => void): Timeline {
  const today = rules.revision(readSetup(rules, replay.setup).options);
  if (replay.revision < today) {
    throw new Refusal(
      `This replay was made under earlier rules (revision ${replay.revision}, now ${today}), so it cannot be verified.`,
    );
  }
  const timeline = openReplay(rules, replay);
  while (timeline.forward(listener));
  if (checksum(resultOf(timeline)) !== checksum(replay.result)) {
    throw new Refusal("This replay does not verify: its inputs do not lead to the result that it claims.");
  }
  return timeline;
}
