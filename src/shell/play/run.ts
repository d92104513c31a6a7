import { type Signal, signal } from "@preact/signals";
import type { Bot, Game } from "../../core/game.ts";
import type { GameEvent } from "../../core/rules.ts";
import { seatBot } from "../../core/simulate.ts";
import { copy } from "../../core/state.ts";
import { seconds } from "../../core/time.ts";
import { KEYFRAME_TICKS, MAX_TICKS, type Timeline } from "../../core/timeline.ts";
import type { Show } from "../../stage/stage.ts";
import { hands } from "../devices.ts";
import { notify } from "../notices.tsx";
import { dropSpareRecordings, holdLatest } from "../storage/library.ts";
import { isBot } from "../storage/profiles.ts";
import type { RunRecord } from "../storage/runs.ts";
import { Saver } from "../storage/saver.ts";
import { settings } from "../storage/settings.ts";
import { newAwards } from "./awards.ts";
import { forkRecord, progressOf } from "./record.ts";
import { LocalSeats } from "./seats.ts";

/** `ending` lets the last explosion finish before the results. */
type Phase = "playing" | "rewinding" | "counting" | "paused" | "ending" | "over";

const COUNT = { from: 3, beat: seconds(0.35) } as const;
const REWINDING = {
  ticksAStep: 2,
  /** A ranked run is given up only for a press that is meant. */
  firstHold: seconds(0.2),
  breath: seconds(0.3),
} as const;
const ENDING_TICKS = seconds(1.4);

/** A game being played at this screen. It records and saves itself as it goes. */
export class Run implements Show {
  readonly game: Game;
  readonly timeline: Timeline;
  readonly seats: LocalSeats;
  readonly phase = signal<Phase>("playing");
  /** As it was at the last save, apart from its flags. */
  readonly record: Signal<RunRecord>;
  /** The number showing while it counts in. */
  readonly count = signal(0);
  /** The inputs of the last tick. */
  sent: number[];
  /** Called after each tick that is played or rewound. */
  readonly watchers = new Set<() => void>();
  #saver: Saver;
  #bots: (Bot | undefined)[] = [];
  #wait = 0;
  #rewindHeld = 0;
  #unsaved: boolean;
  /** After the end the world moves on, unrecorded. */
  #aftermath: object | undefined;

  /** The cursor must be at the end. A run that has already begun starts paused. */
  constructor(game: Game, timeline: Timeline, record: RunRecord, { stored = false } = {}) {
    this.game = game;
    this.timeline = timeline;
    this.record = signal(record);
    this.seats = new LocalSeats(
      game,
      timeline.setup.options,
      record.lineup.flatMap((sitter, seat) => (isBot(sitter) ? [] : [seat])),
    );
    this.sent = record.lineup.map(() => 0);
    this.#saver = new Saver(timeline, stored ? record : undefined);
    this.#unsaved = !stored && timeline.length > 0;
    this.#wakeBots();
    if (timeline.outdated && !record.finished) this.#markPractice("outdated");
    if (record.finished) this.phase.value = "over";
    else if (timeline.length > 0) this.phase.value = "paused";
  }

  get state(): object {
    return this.#aftermath ?? this.timeline.state;
  }

  get names(): string[] {
    return this.record.peek().names;
  }

  get speed(): number {
    return this.phase.peek() === "playing" ? settings.peek().speed / 100 : 1;
  }

  /** Whether the devices are the game's rather than a menu's. */
  get live(): boolean {
    return this.phase.value !== "paused" && this.phase.value !== "over";
  }

  inputs(): (number | null)[] {
    const playing = this.phase.peek() === "playing";
    return this.sent.map((sent, seat) =>
      this.#bots[seat] ? null : playing ? this.seats.input(this.state, seat) : sent,
    );
  }

  step(hear: (event: GameEvent) => void): "played" | "still" | "jumped" {
    hands.refresh();
    const outcome = this.#step(hear);
    hands.settle();
    if (outcome !== "still") for (const watcher of this.watchers) watcher();
    return outcome;
  }

  pause(): void {
    if (!this.live || this.#aftermath) return;
    this.phase.value = "paused";
    this.save();
  }

  resume(): void {
    if (this.phase.peek() === "paused") this.#countIn(COUNT.from * COUNT.beat);
  }

  /** Ends the run where it stands. */
  finish(): void {
    this.record.value = { ...this.record.peek(), finished: true };
    this.#unsaved = true;
    this.save();
    this.phase.value = "over";
  }

  save(how: { closing?: boolean } = {}): void {
    if (!this.#unsaved && !this.#saver.failing) return;
    const last = this.record.peek();
    const record = {
      ...last,
      ...progressOf(this.timeline),
      imported: false,
      updated: Math.max(Date.now(), last.updated + 1),
    };
    this.record.value = record;
    holdLatest(record, this.timeline);
    void this.#store(record, how);
  }

  /** Keeps a copy of this moment under a name. False if it could not be stored. */
  saveAs(title: string): Promise<boolean> {
    const { id, lineup, names } = this.record.peek();
    return new Saver(this.timeline).save(forkRecord(this.timeline, lineup, id, { title, names }));
  }

  async #store(record: RunRecord, how: { closing?: boolean }): Promise<void> {
    if (await this.#saver.save(record, how)) {
      // It stays unsaved until then, so that a page that closes first still writes its tail.
      if (this.record.peek() === record && this.timeline.length === record.ticks) this.#unsaved = false;
      if (record.finished) await dropSpareRecordings();
    } else if (this.record.peek().id === record.id) {
      notify(
        "This game was played on or deleted in another tab, so from here it is kept as a separate practice run.",
      );
      const { finished, awards } = this.record.peek();
      this.record.value = forkRecord(this.timeline, record.lineup, record.id, { finished, awards });
      this.#saver = new Saver(this.timeline);
      this.save(how);
    }
  }

  #step(hear: (event: GameEvent) => void): "played" | "still" | "jumped" {
    const phase = this.phase.peek();
    if (phase === "paused" || phase === "over") return "still";
    if (this.#aftermath) {
      this.game.rules.step(this.#aftermath, this.sent, hear);
      if (--this.#wait === 0) this.phase.value = "over";
      return "played";
    }
    this.#rewindHeld = this.seats.rewinding ? this.#rewindHeld + 1 : 0;
    if (this.#rewindHeld > (this.record.peek().practice ? 0 : REWINDING.firstHold)) return this.#rewind();
    if (phase === "rewinding") this.#countIn(REWINDING.breath);
    if (phase === "playing") this.#play(hear);
    else if (--this.#wait > 0) this.count.value = Math.ceil(this.#wait / COUNT.beat);
    else this.phase.value = "playing";
    return phase === "playing" ? "played" : "still";
  }

  #play(hear: (event: GameEvent) => void): void {
    const { timeline } = this;
    if (this.speed < 1) this.#markPractice("slowed");
    this.sent = this.#bots.map(
      (bot, seat) => (bot ? bot(timeline.state, seat) : this.seats.input(timeline.state, seat)) ?? 0,
    );
    const events: GameEvent[] = [];
    timeline.advance(this.sent, (event) => events.push(event));
    this.#unsaved = true;
    events.forEach(hear);
    const awards = newAwards(this.game, this.record.peek(), timeline, events);
    if (awards) this.record.value = { ...this.record.peek(), awards };

    if (timeline.standing.over || timeline.length === MAX_TICKS) {
      this.finish();
      this.#aftermath = copy(timeline.state);
      this.sent = this.sent.map(() => 0);
      this.#wait = ENDING_TICKS;
      this.phase.value = "ending";
    } else if (timeline.tick % KEYFRAME_TICKS === 0) this.save();
  }

  #rewind(): "jumped" {
    const { timeline } = this;
    this.phase.value = "rewinding";
    this.#markPractice("rewound");
    timeline.seek(timeline.tick - REWINDING.ticksAStep);
    timeline.cut();
    this.#saver.cut();
    this.#unsaved = true;
    this.sent = this.sent.map(() => 0);
    this.#wakeBots();
    return "jumped";
  }

  #countIn(ticks: number): void {
    this.#wait = ticks;
    this.count.value = Math.ceil(ticks / COUNT.beat);
    this.phase.value = "counting";
  }

  /** Bots start afresh: what they remember is no part of the state. */
  #wakeBots(): void {
    const { seed } = this.timeline.setup;
    this.#bots = this.record
      .peek()
      .lineup.map((sitter, seat) =>
        isBot(sitter) ? seatBot(this.game, sitter, seed + this.timeline.tick, seat) : undefined,
      );
  }

  /** Slowing is the mildest mark, since it alone still earns achievements. */
  #markPractice(practice: NonNullable<RunRecord["practice"]>): void {
    const now = this.record.peek().practice;
    if (now === null || (now === "slowed" && practice !== now))
      this.record.value = { ...this.record.peek(), practice };
  }
}
