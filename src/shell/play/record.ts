import type { Game } from "../../core/game.ts";
import { resultOf } from "../../core/replay.ts";
import { boardOf } from "../../core/rules.ts";
import type { Timeline } from "../../core/timeline.ts";
import { newId } from "../storage/drawer.ts";
import { isBot, nameOf } from "../storage/profiles.ts";
import type { RunRecord } from "../storage/runs.ts";

export const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0]!;

/** The part of a record that follows the timeline's cursor. */
export function progressOf(timeline: Timeline): Pick<RunRecord, "ticks" | "result" | "tallies"> {
  return {
    ticks: timeline.tick,
    result: resultOf(timeline),
    tallies: timeline.tallies.map((tally) => ({ ...tally })),
  };
}

export function newRecord(timeline: Timeline, lineup: string[], extra: Partial<RunRecord> = {}): RunRecord {
  const { rules, setup, revision } = timeline;
  return {
    version: 1,
    id: newId(),
    game: rules.id,
    revision,
    setup,
    lineup,
    names: lineup.map(nameOf),
    awards: lineup.map(() => []),
    ...progressOf(timeline),
    finished: false,
    board: (!lineup.some(isBot) && boardOf(rules, setup)?.id) || null,
    timed: rules.timed?.(setup.options) ?? false,
    practice: null,
    daily: null,
    source: null,
    title: "",
    starred: false,
    kept: true,
    imported: false,
    started: Date.now(),
    updated: Date.now(),
    ...extra,
  };
}

/** A new run that goes on from the cursor of another. */
export function forkRecord(
  timeline: Timeline,
  lineup: string[],
  sourceId: string,
  extra: Partial<RunRecord> = {},
): RunRecord {
  const { ticks, tallies } = progressOf(timeline);
  return newRecord(timeline, lineup, {
    practice: "forked",
    source: { id: sourceId, ticks, tallies },
    ...extra,
  });
}

export const PRACTICE: Readonly<Record<NonNullable<RunRecord["practice"]>, string>> = {
  slowed: "Practice: slowed",
  rewound: "Practice: rewound",
  forked: "Practice: played on from a save or a replay",
  raced: "A race: not ranked",
  outdated: "Begun under earlier rules: not ranked",
};

/** How a run was set up, in a few words. */
export function modeText(
  { rules }: Game,
  run: Pick<RunRecord, "setup"> & Partial<Pick<RunRecord, "daily">>,
): string {
  if (run.daily) return `Daily ${run.daily}`;
  const { options } = run.setup;
  const labels = Object.entries(rules.fields).flatMap(([key, field]) => {
    if (field.kind === "level") return options[key] ? [`Own ${rules.levels?.noun}`] : [];
    const told =
      field.kind === "choice" &&
      !field.advanced &&
      field.seat === undefined &&
      (key === "mode" || options[key] !== field.default);
    return told ? field.choices.filter(({ value }) => value === options[key]).map(({ label }) => label) : [];
  });
  return boardOf(rules, run.setup)?.label ?? [...new Set(labels)].join(", ");
}
