import type { Bot, Game, Skill } from "../../core/game.ts";
import type { Level } from "../../core/level.ts";
import { printLevel } from "../../core/level-text.ts";
import { type GameEvent, readSetup } from "../../core/rules.ts";
import { seatBot } from "../../core/simulate.ts";
import { Timeline } from "../../core/timeline.ts";

/** One go at a playable level, by a person or a bot. Nothing of it is stored. */
export class Attempt {
  readonly timeline: Timeline;
  /** Until the outcome. */
  ticks = 0;
  readonly #bot: Bot | undefined;

  constructor(game: Game, level: Level, seed: number, skill?: Skill) {
    const { rules } = game;
    const format = rules.levels!;
    const options = { ...format.options, custom: printLevel(format, level) };
    this.timeline = new Timeline(rules, readSetup(rules, { seed, options }));
    this.#bot = skill && seatBot(game, skill, seed, 0);
  }

  get outcome(): "cleared" | "lost" | undefined {
    if (this.count("level-clear") > 0) return "cleared";
    return this.timeline.standing.over ? "lost" : undefined;
  }

  count(event: "level-clear" | "life-lost"): number {
    return this.timeline.tallies[0]![event] ?? 0;
  }

  /** `input` is for an attempt that has no bot. After the outcome the world still moves on. */
  step(input = 0, hear?: (event: GameEvent) => void): void {
    const { timeline } = this;
    if (!this.outcome) this.ticks++;
    timeline.advance([this.#bot?.(timeline.state, 0) ?? input], hear);
  }

  rewind(ticks: number): void {
    this.timeline.seek(this.ticks - ticks);
    this.ticks = this.timeline.tick;
  }
}
