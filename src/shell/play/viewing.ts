import type { Game } from "../../core/game.ts";
import { Refusal } from "../../core/refusal.ts";
import { openReplay, type Replay } from "../../core/replay.ts";
import type { Timeline } from "../../core/timeline.ts";
import { arcade } from "../arcade.ts";
import { openRun, playThrough } from "../storage/library.ts";
import type { RunRecord } from "../storage/runs.ts";
import { openedFiles } from "../transfers.ts";

export interface Viewing {
  /** With the cursor at its end. */
  timeline: Timeline;
  names: string[];
  /** If it is one of this browser's own runs. */
  record?: RunRecord;
  /** The part of the address that names it. */
  source: Record<string, string>;
}

async function fromElsewhere(
  { rules }: Game,
  replay: Replay | undefined,
  source: Viewing["source"],
): Promise<Viewing> {
  if (replay?.game !== rules.id) throw new Refusal("That replay is not open any more. Open its file again.");
  const names = Array.from({ length: replay.setup.seats }, (_, seat) => replay.names[seat] ?? "Someone");
  return { timeline: await playThrough(openReplay(rules, replay)), names, source };
}

/** The replay that an address names: a stored `run`, an opened `file`, or a leaderboard's `entry`. */
export async function openViewing(game: Game, query: URLSearchParams): Promise<Viewing> {
  const { run = "", file, entry } = Object.fromEntries(query);
  if (file) return fromElsewhere(game, openedFiles[Number(file) - 1], { file });
  if (entry && arcade.online) return fromElsewhere(game, await arcade.online.fetchReplay(entry), { entry });
  const { record, timeline } = await openRun(game.rules, run);
  return { timeline, names: record.names, record, source: { run } };
}
