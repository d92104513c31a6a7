// A confirmed timeline, and a predicted copy that is played forward from it. It knows nothing of sockets.
import { clamp } from "./geometry.ts";
import { EventSieve } from "./rollback-events.ts";
import type { GameEvent, Inputs } from "./rules.ts";
import { copy } from "./state.ts";
import { seconds } from "./time.ts";
import type { Timeline } from "./timeline.ts";

/** An input is played this many ticks after it is made, which hides that much of its journey. */
export const DELAY_TICKS = 2;
/** The most ticks that are ever guessed. Past it, the game waits. */
export const WINDOW_TICKS = 20;
/** A spectator never guesses, and stays a little behind so that jitter does not show. */
const SPECTATING = { behind: 6, mostBehind: seconds(1) } as const;
/** The most that one call skips, so that a page that joins late stays alive. */
const SKIP_TICKS = seconds(20);

/** Leads are in ticks, and the rest are shares of full speed. */
const PACE = {
  smoothing: 0.1,
  ahead: { slack: 0.5, aTick: 0.005, most: 0.01 },
  /** Dropped frames put a side behind at once, and at 1% the others would wait at the window's edge for seconds. */
  behind: { slack: 2, aTick: 0.03, most: 0.15 },
} as const;

type Listener = (event: GameEvent) => void;

export class Rollback {
  /** Holds confirmed ticks only, and stops where the game is over. */
  readonly timeline: Timeline;
  /** What is shown: the state at `tick`, and the inputs that led to it. */
  state: object;
  tick = 0;
  inputs: Inputs;
  readonly counts = { steps: 0, stalls: 0, rollbacks: 0, deepest: 0 };
  readonly #seat: number | null;
  readonly #onConfirmed: (events: readonly GameEvent[]) => void;
  #sieve = new EventSieve();
  /** Whole ticks that the timeline has not played yet, from `#taken` on. */
  #received: number[] = [];
  #taken = 0;
  /** The inputs that the copy played, for each tick from the timeline's up to its own. */
  #played: Inputs[] = [];
  /** This seat's inputs by tick, until they are confirmed. */
  readonly #own = new Map<number, number>();
  #made = 0;
  #sent = 0;
  #lead = 0;

  /** `seat` is null for a spectator. `onConfirmed` is called after each tick that the timeline plays. */
  constructor(timeline: Timeline, seat: number | null, onConfirmed: (events: readonly GameEvent[]) => void) {
    this.timeline = timeline;
    this.state = copy(timeline.state);
    this.inputs = Array.from({ length: timeline.setup.seats }, () => 0);
    this.#seat = seat;
    this.#onConfirmed = onConfirmed;
  }

  /** How many ticks have everyone's inputs. */
  get known(): number {
    return this.timeline.length + (this.#received.length - this.#taken) / this.timeline.setup.seats;
  }

  /** The match went on without this screen, which must skip to catch up. */
  get behind(): boolean {
    const most = this.#seat === null ? SPECTATING.mostBehind : DELAY_TICKS;
    return this.known - this.tick > most && !this.timeline.standing.over;
  }

  /** The timeline has played all that it will, unless more is received. */
  get settled(): boolean {
    return this.#taken === this.#received.length || this.timeline.standing.over;
  }

  /** 1 is real time. It keeps the seats' inputs reaching the server together. */
  get speed(): number {
    const change = ({ slack, aTick, most }: (typeof PACE)["ahead" | "behind"], gap: number): number =>
      clamp((gap - slack) * aTick, 0, most);
    return 1 - change(PACE.ahead, this.#lead) + change(PACE.behind, -this.#lead);
  }

  /** Takes the next whole ticks, and how many later inputs each seat has waiting. */
  receive(inputs: readonly number[], waiting: readonly number[] = []): void {
    this.#received = this.#received.slice(this.#taken).concat(inputs);
    this.#taken = 0;
    const seat = this.#seat;
    const lead =
      seat === null
        ? SPECTATING.behind - (this.known - this.tick)
        : (waiting[seat] ?? 0) - Math.max(0, ...waiting.toSpliced(seat, 1));
    if (!this.behind) this.#lead += PACE.smoothing * (lead - this.#lead);
  }

  /** The inputs that have been made since the last call, after the tick of the first. */
  takeUnsent(): number[] | undefined {
    const from = Math.max(this.#sent, this.known);
    this.#sent = this.#made;
    if (from >= this.#made) return undefined;
    return [from, ...Array.from({ length: this.#made - from }, (_, i) => this.#own.get(from + i)!)];
  }

  /** Call when some of what was sent may have been lost. */
  unsend(): void {
    this.#sent = 0;
  }

  /** Call once a tick, with what this seat's hands are doing. */
  step(input: number, hear: Listener): "played" | "still" | "jumped" {
    if (this.behind) {
      this.skip();
      return "jumped";
    }
    this.counts.steps++;
    this.#correct(hear);
    if (this.tick - this.known >= (this.#seat === null ? 0 : WINDOW_TICKS)) {
      this.counts.stalls++;
      return "still";
    }
    if (this.#seat !== null) {
      for (let tick = Math.max(this.#made, this.known); tick <= this.tick + DELAY_TICKS; tick++)
        this.#own.set(tick, input);
      this.#made = Math.max(this.#made, this.tick + DELAY_TICKS + 1);
    }
    this.#predict(hear);
    return "played";
  }

  /** Silently plays the known ticks, or many of them, and shows the last. */
  skip(): void {
    for (let left = SKIP_TICKS; left > 0 && !this.settled; left--) this.#confirm();
    this.#sieve = new EventSieve();
    this.#restart();
  }

  #confirm(): { inputs: Inputs; events: GameEvent[] } {
    const { timeline } = this;
    const inputs = this.#received.slice(this.#taken, (this.#taken += timeline.setup.seats));
    const events: GameEvent[] = [];
    this.#own.delete(timeline.length);
    timeline.advance(inputs, (event) => events.push(event));
    this.#onConfirmed(events);
    return { inputs, events };
  }

  /** Confirms what has been shown, and plays the rest again if a guess was wrong. */
  #correct(hear: Listener): void {
    const { timeline, counts, tick: present } = this;
    let wrong = false;
    while (timeline.length < present && !this.settled) {
      const tick = timeline.length;
      const { inputs, events } = this.#confirm();
      if (this.#played.shift()!.some((input, seat) => input !== inputs[seat])) wrong = true;
      for (const event of events) if (this.#sieve.confirmed(tick, event)) hear(event);
    }
    if (!wrong) return;
    counts.rollbacks++;
    counts.deepest = Math.max(counts.deepest, present - timeline.length);
    this.#restart();
    while (this.tick < present) this.#predict(hear);
  }

  #restart(): void {
    this.state = copy(this.timeline.state);
    this.tick = this.timeline.length;
    this.#played = [];
    this.#sieve.rewind(this.tick);
  }

  #predict(hear: Listener): void {
    const { tick } = this;
    this.inputs = this.#bestInputs(tick);
    this.#played.push(this.inputs);
    this.timeline.rules.step(this.state, this.inputs, (event) => {
      if (this.#sieve.predicted(tick, event)) hear(event);
    });
    this.tick++;
  }

  /** A tick's inputs if they are known. Otherwise, the others are taken to go on as they were. */
  #bestInputs(tick: number): Inputs {
    const { timeline, known } = this;
    const { seats } = timeline.setup;
    const last = Math.min(tick, known - 1);
    const at = this.#taken + (last - timeline.length) * seats;
    const inputs =
      last < 0
        ? this.inputs.map(() => 0)
        : last < timeline.length
          ? timeline.inputsAt(last)
          : this.#received.slice(at, at + seats);
    if (tick >= known && this.#seat !== null) inputs[this.#seat] = this.#own.get(tick) ?? 0;
    return inputs;
  }
}
