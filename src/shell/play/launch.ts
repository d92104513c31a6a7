// From an address to a run. See docs/playing.md for the links.
import { dailyChallenge, dayOf } from "../../core/daily.ts";
import type { Game } from "../../core/game.ts";
import { levelFromCode } from "../../core/level-file.ts";
import { printLevel } from "../../core/level-text.ts";
import type { Options } from "../../core/options.ts";
import { Refusal } from "../../core/refusal.ts";
import { readSetup, type Setup } from "../../core/rules.ts";
import { Timeline } from "../../core/timeline.ts";
import { arcade } from "../arcade.ts";
import { today } from "../files.ts";
import { notify } from "../notices.tsx";
import { address } from "../routes.ts";
import { lastChoice } from "../storage/choices.ts";
import { newId } from "../storage/drawer.ts";
import { openRun } from "../storage/library.ts";
import { isBot, me, people, profiles } from "../storage/profiles.ts";
import { type RunRecord, runs } from "../storage/runs.ts";
import { forkRecord, newRecord, randomSeed } from "./record.ts";
import { Run } from "./run.ts";
import { openViewing } from "./viewing.ts";

/** The opponent that a newcomer meets. */
const USUAL_RIVAL = "novice";

/** `count` sitters from those wished for. "person" stands for whoever is next, and a seat left over gets a bot. */
export function fillLineup(wished: readonly string[], count: number): string[] {
  const everyone = people(count + wished.length);
  const lineup = Array.from(
    { length: count },
    (_, seat) => wished[seat] ?? (seat === 0 ? "person" : USUAL_RIVAL),
  );
  const named = (sitter: string, seat: number): boolean =>
    isBot(sitter) ||
    ((everyone.includes(sitter) || profiles.all.has(sitter)) && lineup.indexOf(sitter) === seat);
  const spare = everyone.filter((id) => !lineup.includes(id));
  return lineup.map((sitter, seat) => (named(sitter, seat) ? sitter : spare.shift()!));
}

/** The address that starts a run. It names only what differs from the game's defaults. */
export function playAddress({ rules }: Game, options: Options, lineup: readonly string[]): string {
  const given: Record<string, Options[string]> = {};
  for (const [key, value] of Object.entries(options)) {
    if (readSetup(rules, { seed: 0, options: given }).options[key] !== value) given[key] = value;
  }
  const alone = lineup.length === 1 && lineup[0] === me.peek();
  return address(`${rules.id}/play`, alone ? given : { ...given, seats: lineup.join() });
}

/** How the game was last set up here, or its defaults. Whoever is playing now takes their seat. */
export function usualChoice({ rules }: Game): { options: Options; lineup: string[] } {
  const { options = {}, lineup = [] } = lastChoice.get(rules.id) ?? {};
  try {
    const setup = readSetup(rules, { seed: 0, options, seats: lineup.length || undefined });
    return { options: setup.options, lineup: fillLineup(lineup, setup.seats) };
  } catch {
    const setup = readSetup(rules, { seed: 0 });
    return { options: setup.options, lineup: fillLineup([], setup.seats) };
  }
}

export function usualAddress(game: Game): string {
  const { options, lineup } = usualChoice(game);
  return playAddress(game, options, lineup);
}

export function againAddress(game: Game, { daily, setup, lineup }: RunRecord): string {
  return daily
    ? address(`${game.rules.id}/play`, { daily: "today" })
    : playAddress(game, setup.options, lineup);
}

function begin(game: Game, setup: Setup, lineup: string[], extra: Partial<RunRecord> = {}): Run {
  const timeline = new Timeline(game.rules, setup);
  return new Run(game, timeline, newRecord(timeline, lineup, extra));
}

/** A named save is left as it is. While its run has gone no further, that run goes on, and is still ranked. */
async function resume(game: Game, id: string): Promise<Run> {
  const { record, timeline } = await openRun(game.rules, id);
  if (!record.title) return new Run(game, timeline, record, { stored: true });
  const source = runs.peek().get(record.source?.id ?? "");
  const untouched =
    source?.kept && !source.finished && !source.title && source.result.checksum === record.result.checksum;
  return untouched
    ? resume(game, source.id)
    : new Run(game, timeline, forkRecord(timeline, record.lineup, id));
}

async function playOn(game: Game, query: URLSearchParams): Promise<Run> {
  const { timeline, record } = await openViewing(game, query);
  timeline.seek(Math.min(Number(query.get("from")) || 0, timeline.length - (timeline.standing.over ? 1 : 0)));
  timeline.cut();
  return new Run(
    game,
    timeline,
    forkRecord(timeline, fillLineup(record?.lineup ?? [], timeline.setup.seats), record?.id ?? ""),
  );
}

async function beginDaily(game: Game): Promise<Run> {
  const now = Date.now();
  const daily = await dailyChallenge(arcade.catalog, dayOf(now));
  if (daily.game !== game)
    throw new Refusal(`Today’s challenge is in ${daily.game.about.title}. It is in the lobby.`);
  notify(`Today’s twist: ${daily.twist.title}`);
  return begin(game, daily.setup, [me.peek()], { daily: today(now), board: null });
}

async function optionsFromCode({ rules, about }: Game, code: string): Promise<Options> {
  if (!rules.levels) throw new Refusal(`${about.title} has no levels of your own.`);
  const { format, level } = await levelFromCode([rules.levels], code);
  return { ...format.options, custom: printLevel(format, level) };
}

export async function launch(game: Game, query: URLSearchParams): Promise<Run> {
  if (query.has("from")) return playOn(game, query);
  const { run, daily, seed, seats, code, ...given } = Object.fromEntries(query);
  if (run) return resume(game, run);
  if (daily && arcade.daily) return beginDaily(game);

  const wished = seats?.split(",").map((sitter) => sitter.trim().toLowerCase());
  const options = code ? { ...(await optionsFromCode(game, code)), ...given } : given;
  const setup = readSetup(game.rules, { seed: Number(seed ?? 0), seats: wished?.length, options });
  const lineup = fillLineup(wished ?? [], setup.seats);
  if (seed !== undefined) return begin(game, setup, lineup);
  const id = newId();
  const issued = await arcade.online?.takeSeed(game, setup, lineup[0]!, id);
  return begin(game, { ...setup, seed: issued ?? randomSeed() }, lineup, { id });
}

/** The same game as a replay's, with that run beside it. */
export async function launchRace(
  game: Game,
  query: URLSearchParams,
): Promise<{ run: Run; rival: Timeline; name: string }> {
  const { timeline: rival, names } = await openViewing(game, query);
  if (rival.setup.seats !== 1) throw new Refusal("Only a game for one player can be raced.");
  return {
    run: begin(game, rival.setup, [me.peek()], { practice: "raced" }),
    rival,
    name: names[0] ?? "Replay",
  };
}
