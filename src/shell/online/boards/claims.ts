// Which runs may go on a leaderboard, and why the others may not.
import * as v from "valibot";
import type { Game } from "../../../core/game.ts";
import { Count } from "../../../core/replay.ts";
import { boardOf, type Setup } from "../../../core/rules.ts";
import { Drawer } from "../../storage/drawer.ts";
import { isBot } from "../../storage/profiles.ts";
import { type RunRecord, runs } from "../../storage/runs.ts";
import { changeHand } from "./hand.ts";
import { declined, identities } from "./identities.ts";
import { hasServer } from "./presence.ts";

const Claim = v.object({
  /** An open one is still being played, or waits to be sent. */
  state: v.picklist(["seedless", "open", "sent", "refused", "withheld"]),
  /** Once sent, the entry's id. Once refused, the server's reason. */
  answer: v.optional(v.string()),
  /** In ms since 1970. */
  changed: Count,
});
export type Claim = v.InferOutput<typeof Claim>;

/** By run: how it stands with the server. */
export const claims = new Drawer("claims", Claim);

export const setClaim = (run: string, state: Claim["state"], answer?: string): void =>
  void claims.set(run, { state, ...(answer && { answer }), changed: Date.now() });

export async function takeSeed(
  { rules }: Game,
  setup: Omit<Setup, "seed">,
  profile: string,
  run: string,
): Promise<number | undefined> {
  if (isBot(profile) || declined(profile) || !boardOf(rules, setup)) return undefined;
  const token = identities.get(profile)?.token;
  const [taken] = token ? await changeHand(token, (seeds) => seeds.slice(1)).catch(() => []) : [];
  setClaim(run, taken ? "open" : "seedless");
  return taken?.seed;
}

const isRetry = ({ daily, lineup, started }: RunRecord): boolean =>
  runs.value
    .values()
    .some((run) => run.daily === daily && run.lineup[0] === lineup[0] && run.started < started);

/** What keeps a run off the leaderboards from its very start, if anything does. */
export function obstacle(run: RunRecord): string | undefined {
  if (run.daily) return isRetry(run) ? "only your first run of the day counts" : undefined;
  if (run.lineup.some(isBot)) return "a bot is playing";
  if (run.lineup.length > 1) return "the leaderboards are for one player";
  if (run.board === null) return "it has custom options";
  const state = claims.get(run.id)?.state;
  if (state === "seedless") return "it began before the server answered";
  return state ? undefined : "it was set up elsewhere";
}

/** Out of touch with the host, an identity shows that it has leaderboards: only a server prompts one. */
const hasBoards = (): boolean => hasServer.value ?? identities.all.size > 0;

/** Whether the player would expect to hear how a run stands. */
export const ofInterest = ({ rules }: Game, run: RunRecord): boolean =>
  hasBoards() &&
  !run.practice &&
  (run.daily !== null || rules.boards.length > 0) &&
  !declined(run.lineup[0]!);
