import { MATCH_LIMITS, type ToBrowser } from "../../core/match-protocol.ts";

interface Seat {
  /** Its inputs for the ticks after the log's last. */
  waiting: number[];
  /** Nobody waits for it. Once its inputs run out, it plays hands off. */
  absent: boolean;
}

/** Gathers one match's inputs into whole ticks, and keeps them. It knows nothing of games or sockets. */
export class Relay {
  ticks = 0;
  readonly #seats: Seat[];
  readonly #announce: (news: ToBrowser["ticks"]) => void;
  #log = new Uint32Array(1024);
  #heldUpMs = 0;

  constructor(seats: number, announce: (news: ToBrowser["ticks"]) => void) {
    this.#seats = Array.from({ length: seats }, () => ({ waiting: [], absent: false }));
    this.#announce = announce;
  }

  get log(): number[] {
    // Array.from takes ten times as long, which late in a long match would hold up every room.
    const log = Array<number>(this.ticks * this.#seats.length);
    for (let at = 0; at < log.length; at++) log[at] = this.#log[at]!;
    return log;
  }

  isAbsent(seat: number): boolean {
    return this.#seats[seat]!.absent;
  }

  /** Takes a seat's inputs from a tick on. A tick's first input stands. Even a late one shows that the seat is back. */
  accept(index: number, from: number, inputs: readonly number[]): void {
    const seat = this.#seats[index]!;
    const { waiting } = seat;
    const known = this.ticks + waiting.length - from;
    if (known < 0) return;
    seat.absent = false;
    waiting.push(...inputs.slice(known, known + MATCH_LIMITS.aheadTicks - waiting.length));
    this.#gather();
  }

  /** Goes on without a seat until it sends inputs again. */
  excuse(index: number): void {
    this.#seats[index]!.absent = true;
    this.#gather();
  }

  /** Call as time passes. It excuses the seats that have held the others up for too long, and says if there were any. */
  pass(ms: number): boolean {
    const heldUp = this.#seats.some(({ waiting }) => waiting.length > 0);
    this.#heldUpMs = heldUp ? this.#heldUpMs + ms : 0;
    if (this.#heldUpMs < MATCH_LIMITS.patienceMs) return false;
    for (const seat of this.#seats) if (seat.waiting.length === 0) seat.absent = true;
    this.#gather();
    return true;
  }

  #gather(): void {
    const seats = this.#seats;
    let count = Infinity;
    for (const { waiting, absent } of seats) if (!absent) count = Math.min(count, waiting.length);
    if (count === Infinity) count = Math.max(...seats.map(({ waiting }) => waiting.length));
    count = Math.min(count, MATCH_LIMITS.matchTicks - this.ticks);
    if (count === 0) return;

    const inputs: number[] = [];
    for (let tick = 0; tick < count; tick++)
      for (const { waiting } of seats) inputs.push(waiting.shift() ?? 0);
    const at = this.ticks * seats.length;
    if (at + inputs.length > this.#log.length) this.#log = new Uint32Array(this.#log.buffer.transfer(8 * at));
    this.#log.set(inputs, at);
    this.ticks += count;
    this.#heldUpMs = 0;
    this.#announce([inputs, seats.map(({ waiting }) => waiting.length)]);
  }
}
