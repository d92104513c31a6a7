import { ownerOf, QUORUM, readMatchOptions } from "../../core/match-options.ts";
import type { Options } from "../../core/options.ts";
import type { Rules } from "../../core/rules.ts";

/** Who has which seat in a room, and what they have chosen. The first seat's player is the host. */
export class Seating<Person extends { ready: boolean }> {
  readonly players: Person[] = [];
  options: Options;
  readonly #rules: Rules;

  constructor(rules: Rules) {
    this.#rules = rules;
    this.options = readMatchOptions(rules);
  }

  get hasRoom(): boolean {
    return this.players.length < this.#rules.seats(this.options).max;
  }

  get allReady(): boolean {
    const needed = Math.max(QUORUM, this.#rules.seats(this.options).min);
    return this.players.length >= needed && this.players.every(({ ready }) => ready);
  }

  seatOf(person: Person): number | null {
    const seat = this.players.indexOf(person);
    return seat < 0 ? null : seat;
  }

  sit(person: Person): void {
    if (this.hasRoom && this.seatOf(person) === null) this.players.push(person);
  }

  /** Those after them move up a seat, with their own choices. Nobody is ready for a match that has changed. */
  stand(person: Person): void {
    const freed = this.seatOf(person);
    if (freed === null) return;
    this.unready();
    this.players.splice(freed, 1);
    const options = { ...this.options };
    for (let seat = freed; seat < this.players.length; seat++) {
      const from = this.#keysOf(seat + 1);
      for (const [index, key] of this.#keysOf(seat).entries())
        options[key] = this.options[from[index] ?? key]!;
    }
    this.options = readMatchOptions(this.#rules, options);
  }

  /** Takes what is this person's to choose, and leaves the rest. Seats that no longer exist are given up. */
  choose(person: Person, wished: Options): void {
    const seat = this.seatOf(person);
    const { fields } = this.#rules;
    const theirs = Object.entries(fields).filter(([key, field]) => {
      const owner = ownerOf(field);
      const shared = owner === undefined || owner >= this.players.length;
      return seat === (shared ? 0 : owner) && Object.hasOwn(wished, key) && wished[key] !== this.options[key];
    });
    const changes = Object.fromEntries(theirs.map(([key]) => [key, wished[key]!]));
    this.options = readMatchOptions(this.#rules, { ...this.options, ...changes });
    if (theirs.some(([, field]) => ownerOf(field) === undefined)) this.unready();
    this.players.splice(this.#rules.seats(this.options).max);
  }

  unready(): void {
    for (const player of this.players) player.ready = false;
  }

  #keysOf(seat: number): string[] {
    const { fields } = this.#rules;
    return Object.keys(fields).filter((key) => ownerOf(fields[key]!) === seat);
  }
}
