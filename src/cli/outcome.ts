import { clock, grouped, scoreText } from "../core/format.ts";
import { resultOf } from "../core/replay.ts";
import type { GameEvent } from "../core/rules.ts";
import type { Timeline } from "../core/timeline.ts";

/** Counts a run's events by type, and prints how it ended. `simulate` and `verify` share it, so they agree. */
export class Outcome {
  readonly #events: Record<string, number> = {};

  readonly hear = ({ type }: GameEvent): void => {
    this.#events[type] = (this.#events[type] ?? 0) + 1;
  };

  json(timeline: Timeline): string {
    const { over, level, lives, scores, checksum } = resultOf(timeline);
    const { rules, tick: ticks } = timeline;
    return JSON.stringify({
      game: rules.id,
      ticks,
      over,
      level,
      lives,
      scores,
      checksum,
      events: this.#events,
    });
  }

  text(timeline: Timeline): string {
    const { over, level, lives, scores, winners, checksum } = resultOf(timeline);
    const { rules, setup, tick } = timeline;
    const timed = rules.timed?.(setup.options);
    const score = (points: number, seat: number): string =>
      `${scoreText(points, timed)}${winners.includes(seat) ? " (won)" : ""}`;
    const events = Object.entries(this.#events).map(([type, count]) => `${type} ${grouped(count)}`);
    return Object.entries({
      Game: `${rules.id}, seed ${setup.seed}`,
      Played: `${clock(tick)} (${grouped(tick)} ticks), ${over ? "game over" : "still going"}`,
      Score: scores.map(score).join(" : "),
      Level: level,
      Lives: lives,
      Events: events.toSorted().join(", ") || "none",
      Checksum: checksum,
    })
      .map(([label, value]) => `${label.padEnd(10)}${value}`)
      .join("\n");
  }
}
