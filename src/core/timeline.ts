import type { Tally } from "./game.ts";
import { Refusal } from "./refusal.ts";
import type { GameEvent, Inputs, Rules, Setup, Standing } from "./rules.ts";
import { seconds } from "./time.ts";

export const KEYFRAME_TICKS = seconds(5);
/** The longest run that is recorded, stored or checked. */
export const MAX_TICKS = seconds(12 * 60 * 60);

/** Everything needed to go on from one tick. */
export interface Keyframe {
  /** As JSON, which takes a fraction of the memory that the objects would. */
  state: string;
  /** Of the rules that made `state`. A run that was continued across releases holds several. */
  revision: number;
  tallies: Tally[];
  scores: number[];
}

/** A moment that a scrub bar points out. */
export interface Mark {
  tick: number;
  type: "life-lost" | "level-clear";
}

/** A run as plain data. */
export interface Recording {
  game: string;
  revision: number;
  setup: Setup;
  ticks: number;
  /** Tick by tick, and within a tick seat by seat. */
  inputs: Uint32Array<ArrayBuffer>;
  /** One for each multiple of KEYFRAME_TICKS from 0 to `ticks`. Only runs under today's rules can do without. */
  keyframes: Keyframe[];
  marks: Mark[];
  /** The run's last moment, where it is kept. */
  end: Keyframe | null;
}

type Listener = (event: GameEvent) => void;

/** A run with a cursor in it. Playing, seeking, rewinding and saving are all operations on one of these. */
export class Timeline {
  readonly rules: Rules;
  readonly setup: Setup;
  readonly revision: number;
  /** The state and each seat's tally at the cursor. */
  state: object;
  tallies: Record<string, number>[];
  /** The cursor, and the number of ticks recorded. */
  tick = 0;
  length = 0;
  keyframes: Keyframe[] = [];
  marks: Mark[] = [];
  #inputs = new Uint32Array(1024);
  /** How far `marks` and `keyframes` reach. */
  #known = 0;
  #end: Keyframe | null = null;
  #listener: Listener | undefined;

  constructor(rules: Rules, setup: Setup, revision = rules.revision(setup.options)) {
    this.rules = rules;
    this.setup = setup;
    this.revision = revision;
    this.state = rules.start(setup);
    this.tallies = Array.from({ length: setup.seats }, () => ({}));
    this.keyframes.push(this.snapshot());
  }

  /**
   * A stored run, with the cursor at its start. Under today's rules, one that is not `trusted` plays
   * from its inputs alone. Under earlier rules the inputs would drift, so it is held to its keyframes.
   */
  static open(rules: Rules, recording: Recording, { trusted }: { trusted: boolean }): Timeline {
    const today = rules.revision(recording.setup.options);
    if (recording.revision > today)
      throw new Refusal("This run was made with a newer release. Update to open it.");
    const timeline = new Timeline(rules, recording.setup, recording.revision);
    timeline.#inputs = recording.inputs.slice();
    timeline.length = recording.ticks;
    const whole = recording.keyframes.length === Math.floor(recording.ticks / KEYFRAME_TICKS) + 1;
    if (timeline.outdated && !(whole && rules.upgrade)) {
      throw new Refusal(
        "This run was made under earlier rules, and holds only its inputs, so it cannot be played.",
      );
    }
    if (whole && (trusted || timeline.outdated)) {
      timeline.keyframes = [...recording.keyframes];
      timeline.marks = [...recording.marks];
      timeline.#known = recording.ticks;
      timeline.#end = recording.end;
      timeline.#restore(timeline.keyframes[0]!, 0);
    }
    return timeline;
  }

  /** Begun under earlier rules. It can be watched and played on, but never ranked or verified. */
  get outdated(): boolean {
    return this.revision < this.rules.revision(this.setup.options);
  }

  get standing(): Standing {
    return this.rules.standing(this.state);
  }

  /** Plays and records a new tick at the cursor, dropping whatever came after it. */
  advance(inputs: Inputs, listener?: Listener): void {
    if (this.tick < this.length) this.cut();
    const { seats } = this.setup;
    const at = this.tick * seats;
    if (at + seats > this.#inputs.length) {
      const larger = new Uint32Array(2 * (at + seats));
      larger.set(this.#inputs);
      this.#inputs = larger;
    }
    for (let seat = 0; seat < seats; seat++) this.#inputs[at + seat] = inputs[seat] ?? 0;
    this.length++;
    this.#end = null;
    this.forward(listener);
  }

  /** Plays the next recorded tick. False at the end. */
  forward(listener?: Listener): boolean {
    if (this.tick === this.length) return false;
    this.#listener = listener;
    this.rules.step(this.state, this.inputsAt(this.tick), this.#emit);
    this.tick++;
    if (this.tick > this.#known) {
      this.#known = this.tick;
      if (this.tick % KEYFRAME_TICKS === 0) this.keyframes.push(this.snapshot());
    } else if (this.outdated) {
      const stored = this.tick === this.length ? this.#end : null;
      const keyframe = stored ?? this.keyframes[this.tick / KEYFRAME_TICKS];
      if (keyframe) this.#restore(keyframe, this.tick);
    }
    return true;
  }

  seek(tick: number): void {
    const target = Math.max(0, Math.min(this.length, Math.round(tick)));
    const index = Math.min(Math.floor(target / KEYFRAME_TICKS), this.keyframes.length - 1);
    if (target === this.length && this.#end) this.#restore(this.#end, target);
    else if (target < this.tick || index * KEYFRAME_TICKS > this.tick)
      this.#restore(this.keyframes[index]!, index * KEYFRAME_TICKS);
    while (this.tick < target) this.forward();
  }

  /** Forgets everything after the cursor. */
  cut(): void {
    this.length = this.#known = this.tick;
    this.keyframes.length = Math.floor(this.tick / KEYFRAME_TICKS) + 1;
    this.marks = this.marks.filter((mark) => mark.tick <= this.tick);
    this.#end = null;
  }

  inputsAt(tick: number): number[] {
    const { seats } = this.setup;
    const inputs: number[] = [];
    for (let seat = 0; seat < seats; seat++) inputs.push(this.#inputs[tick * seats + seat]!);
    return inputs;
  }

  /** A copy of the inputs from one tick up to another. */
  inputsBetween(from: number, to: number): Uint32Array<ArrayBuffer> {
    return this.#inputs.slice(from * this.setup.seats, to * this.setup.seats);
  }

  snapshot(): Keyframe {
    const tallies = this.tallies.map((tally) => ({ ...tally }));
    const revision = this.rules.revision(this.setup.options);
    return { state: JSON.stringify(this.state), revision, tallies, scores: this.standing.scores };
  }

  /** The whole run. It leaves the cursor at the end. */
  recording(): Recording {
    this.seek(this.length);
    return {
      game: this.rules.id,
      revision: this.revision,
      setup: this.setup,
      ticks: this.length,
      inputs: this.inputsBetween(0, this.length),
      keyframes: [...this.keyframes],
      marks: [...this.marks],
      end: this.#end ?? this.snapshot(),
    };
  }

  #restore(keyframe: Keyframe, tick: number): void {
    try {
      const state: unknown = JSON.parse(keyframe.state);
      this.state = this.outdated ? this.rules.upgrade!(state, keyframe.revision) : (state as object);
    } catch {
      throw new Refusal("This run is damaged: one of its stored moments cannot be read.");
    }
    this.tallies = keyframe.tallies.map((tally) => ({ ...tally }));
    this.tick = tick;
  }

  readonly #emit = (event: GameEvent): void => {
    const { type, seat } = event;
    for (const [index, tally] of this.tallies.entries()) {
      if (seat === undefined || seat === index) tally[type] = (tally[type] ?? 0) + 1;
    }
    if (this.tick >= this.#known && (type === "life-lost" || type === "level-clear"))
      this.marks.push({ tick: this.tick + 1, type });
    this.#listener?.(event);
  };
}
