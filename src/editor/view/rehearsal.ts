import { signal } from "@preact/signals";
import type { Game, Skill } from "../../core/game.ts";
import type { Level } from "../../core/level.ts";
import type { GameEvent } from "../../core/rules.ts";
import { seconds } from "../../core/time.ts";
import { hands } from "../../shell/devices.ts";
import { randomSeed } from "../../shell/play/record.ts";
import { LocalSeats } from "../../shell/play/seats.ts";
import { me, nameOf } from "../../shell/storage/profiles.ts";
import type { Show } from "../../stage/stage.ts";
import { Attempt } from "../model/attempt.ts";

/** Long enough for the last explosion, and for a hand to leave the fire button. */
const ENDING_TICKS = seconds(1.4);
const REWOUND_A_STEP = 2;

/** A bot's try, to be played again where it can be seen. */
export interface BotTry {
  skill: Skill;
  seed: number;
}

/** An attempt on a stage, in the designer's hands or a bot's. */
export class Rehearsal implements Show {
  readonly attempt: Attempt;
  readonly seats: LocalSeats;
  readonly names: string[];
  readonly phase = signal<"playing" | "paused" | "over">("playing");

  constructor(game: Game, level: Level, bot: BotTry | undefined) {
    const seed = bot?.seed ?? randomSeed();
    this.attempt = new Attempt(game, level, seed, bot?.skill);
    this.seats = new LocalSeats(game, this.attempt.timeline.setup.options, bot ? [] : [0]);
    this.names = [nameOf(bot?.skill ?? me.peek())];
  }

  get state(): object {
    return this.attempt.timeline.state;
  }

  inputs(): (number | null)[] {
    return [this.seats.input(this.state, 0)];
  }

  step(hear: (event: GameEvent) => void): "played" | "jumped" {
    const { attempt } = this;
    hands.refresh();
    const { rewinding } = this.seats;
    if (rewinding) attempt.rewind(REWOUND_A_STEP);
    else attempt.step(this.inputs()[0] ?? 0, hear);
    hands.settle();
    if (attempt.timeline.tick >= attempt.ticks + ENDING_TICKS) this.phase.value = "over";
    return rewinding ? "jumped" : "played";
  }

  pause(): void {
    if (this.phase.peek() === "playing") this.phase.value = "paused";
  }

  resume(): void {
    if (this.phase.peek() === "paused") this.phase.value = "playing";
  }
}
