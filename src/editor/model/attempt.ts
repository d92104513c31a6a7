import type { Bot, Game, Skill } from "../../core/game.ts";
import type { Level } from "../../core/level.ts";
import { printLevel } from "../../core/level-text.ts";
import { type GameEvent, readSetup, type Setup } from "../../core/rules.ts";
import { seatBot } from "../../core/simulate.ts";

/** One go at a playable level, by a person or a bot. Nothing of it is recorded. */
export class Attempt {
  readonly setup: Setup;
  readonly state: object;
  /** Until the outcome. */
  ticks = 0;
  livesLost = 0;
  outcome: "cleared" | "lost" | undefined;
  readonly #game: Game;
  readonly #bot: Bot | undefined;

  constructor(game: Game, level: Level, seed: number, skill?: Skill) {
    const { rules } = game;
    const format = rules.levels!;
    this.#game = game;
    this.setup = readSetup(rules, {
      seed,
      options: { ...format.options, custom: printLevel(format, level) },
    });
    this.state = rules.start(this.setup);
    this.#bot = skill && seatBot(game, skill, seed, 0);
  }

  /** `input` is for an attempt that has no bot. After the outcome the world still moves on. */
  step(input = 0, hear?: (event: GameEvent) => void): void {
    const { rules } = this.#game;
    if (!this.outcome) this.ticks++;
    rules.step(this.state, [this.#bot?.(this.state, 0) ?? input], (event) => {
      if (event.type === "life-lost") this.livesLost++;
      if (event.type === "level-clear") this.outcome ??= "cleared";
      hear?.(event);
    });
    if (rules.standing(this.state).over) this.outcome ??= "lost";
  }
}
