import { signal } from "@preact/signals";
import type { Game } from "../../../core/game.ts";
import { Checks } from "../../../core/match-checks.ts";
import {
  type Check,
  CHECK_TICKS,
  type Ending,
  type MatchStart,
  type ToBrowser,
  type ToServer,
} from "../../../core/match-protocol.ts";
import { Rollback } from "../../../core/rollback.ts";
import type { GameEvent } from "../../../core/rules.ts";
import { checksum } from "../../../core/state.ts";
import { seconds } from "../../../core/time.ts";
import { KEYFRAME_TICKS, Timeline } from "../../../core/timeline.ts";
import type { Show } from "../../../stage/stage.ts";
import { hands } from "../../devices.ts";
import { LocalSeats } from "../../play/seats.ts";
import { Keeper } from "./keeper.ts";
import type { Line } from "./line.ts";

/** `ending` lets the last explosion finish before the results. */
type Phase = "counting" | "playing" | "ending" | "over" | "desync";

/** By the clock and not in ticks, so that a slow screen starts with the others. */
const COUNT = { from: 3, beatMs: 600 } as const;
const ENDING_TICKS = seconds(1.4);

/** One online match at this screen, played or watched. */
export class Match implements Show {
  readonly id: string;
  readonly seat: number | null;
  readonly names: string[];
  readonly timeline: Timeline;
  readonly rollback: Rollback;
  readonly seats: LocalSeats;
  readonly keeper: Keeper;
  readonly checks = new Checks();
  readonly phase = signal<Phase>("counting");
  /** The number showing while it counts in. */
  readonly count = signal<number>(COUNT.from);
  /** False while a menu has the devices. The match goes on. */
  handsOn = true;
  /** Once it is known. `cut-off` is our own: the server is gone. */
  ending: Ending | { reason: "cut-off" } | undefined;
  readonly #line: Line;
  readonly #startsAt = performance.now() + COUNT.from * COUNT.beatMs;
  #unsentCheck: Check | undefined;
  #saidEnd = false;
  #wait = ENDING_TICKS;

  constructor(game: Game, start: MatchStart, line: Line) {
    const { seat, setup } = start;
    this.id = start.id;
    this.seat = seat;
    this.names = start.names;
    this.#line = line;
    this.timeline = new Timeline(game.rules, setup);
    this.rollback = new Rollback(this.timeline, seat, (events) => this.#confirmed(events));
    this.seats = new LocalSeats(game, setup.options, seat === null ? [] : [seat]);
    this.keeper = new Keeper(game, this.timeline, start);
  }

  get state(): object {
    return this.rollback.state;
  }

  get speed(): number {
    return this.rollback.speed;
  }

  get underWay(): boolean {
    return this.phase.peek() === "counting" || this.phase.peek() === "playing";
  }

  inputs(): (number | null)[] {
    return this.names.map((_, seat) => (seat === this.seat ? this.#ownInput() : null));
  }

  step(hear: (event: GameEvent) => void): "played" | "still" | "jumped" {
    hands.refresh();
    const outcome = this.#step(hear);
    hands.settle();
    return outcome;
  }

  /** Call on each arrival in the room, with all the ticks so far. */
  join(inputs: readonly number[]): void {
    this.rollback.unsend();
    this.#saidEnd = false;
    this.receive([inputs.slice(this.rollback.known * this.names.length), []]);
    if (document.hidden) this.#line.send("away", null);
  }

  receive([inputs, waiting]: ToBrowser["ticks"]): void {
    if (!this.underWay) return;
    this.rollback.receive(inputs, waiting);
    if (this.rollback.known > 0) this.phase.value = "playing";
    this.#keepUpUnseen();
  }

  check(check: Check): void {
    if (this.underWay && !this.checks.add(check)) this.#desync();
  }

  /** Asks the server to end it for everyone. */
  askToEnd(reason: ToServer["end"]["reason"]): void {
    if (this.seat === null || this.#saidEnd || this.ending) return;
    this.#saidEnd = true;
    this.#line.send("end", { reason, ...this.#ownCheck() });
  }

  /** No more ticks will come. Those that have come are played first. */
  end(ending: NonNullable<Match["ending"]>): void {
    this.ending ??= ending;
    if (!this.underWay) return;
    if (ending.reason === "desync") return this.#desync();
    this.phase.value = "playing";
    this.#keepUpUnseen();
  }

  #ownInput(): number {
    return (this.seat !== null && this.handsOn && this.seats.input(this.state, this.seat)) || 0;
  }

  #ownCheck(): Check {
    return { tick: this.timeline.tick, checksum: checksum(this.timeline.state) };
  }

  #step(hear: (event: GameEvent) => void): "played" | "still" | "jumped" {
    if (this.phase.peek() === "counting") {
      const left = Math.ceil((this.#startsAt - performance.now()) / COUNT.beatMs);
      if (left > 0) this.count.value = left;
      else this.phase.value = "playing";
    }
    if (this.phase.peek() === "ending") {
      const handsOff = this.names.map(() => 0);
      this.timeline.rules.step(this.state, handsOff, hear);
      if (--this.#wait === 0) this.phase.value = "over";
      return "played";
    }
    if (this.phase.peek() !== "playing") return "still";
    const outcome = this.rollback.step(this.#ownInput(), hear);
    // After the frame, so that all its ticks go in one message.
    queueMicrotask(() => this.#report());
    return outcome;
  }

  /** A hidden page gets no frames. */
  #keepUpUnseen(): void {
    if (!document.hidden) return;
    while (this.underWay && !this.rollback.settled) this.rollback.skip();
    this.#report();
  }

  #confirmed(events: readonly GameEvent[]): void {
    if (!this.underWay) return;
    const { tick } = this.timeline;
    this.keeper.award(events);
    if (tick % KEYFRAME_TICKS === 0 && !this.rollback.behind) this.keeper.save();
    if (tick % CHECK_TICKS === 0) this.check((this.#unsentCheck = this.#ownCheck()));
  }

  #report(): void {
    if (!this.underWay) return;
    if (this.ending) return this.rollback.settled ? this.#conclude(this.ending) : undefined;
    if (this.seat === null) return;
    const inputs = this.rollback.takeUnsent();
    if (inputs && !document.hidden) this.#line.send("inputs", inputs);
    else if (inputs) this.rollback.unsend();
    this.#sendCheck();
    if (this.timeline.standing.over) this.askToEnd("over");
  }

  #sendCheck(): void {
    if (this.#unsentCheck && this.seat !== null) this.#line.send("check", this.#unsentCheck);
    this.#unsentCheck = undefined;
  }

  #conclude(ending: NonNullable<Match["ending"]>): void {
    const { tick, checksum: own } = this.#ownCheck();
    if (ending.reason === "over" && (ending.tick !== tick || ending.checksum !== own)) return this.#desync();
    this.keeper.close({ quitter: "seat" in ending ? ending.seat : null });
    this.phase.value = this.timeline.standing.over ? "ending" : "over";
  }

  #desync(): void {
    this.askToEnd("desync");
    this.keeper.close({ annulled: true });
    this.phase.value = "desync";
  }
}
