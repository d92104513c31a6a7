import type { Point } from "../../core/geometry.ts";
import type { Game } from "../../core/game.ts";
import type { Options } from "../../core/options.ts";
import { SeatDevices } from "../../stage/input/seat.ts";
import { actionsOf, bindingOf, claimPad, padOwners, type Person, REWIND } from "../bindings.ts";
import { hands } from "../devices.ts";
import { settings } from "../storage/settings.ts";

/** The people at this screen: which seat each has, and which devices. */
export class LocalSeats {
  /** Set once there is one, so that pointing can be mapped to the field. */
  canvas: HTMLCanvasElement | undefined;
  readonly people: readonly { seat: number; person: Person; devices: SeatDevices }[];
  readonly #game: Game;

  constructor(game: Game, options: Options, seats: readonly number[]) {
    this.#game = game;
    const actions = actionsOf(game, options);
    this.people = seats.map((seat, index) => {
      const person = seats.length === 1 ? "alone" : index;
      const devices = new SeatDevices(hands, {
        actions,
        binding: (name) => bindingOf(game, person, name),
        lockedKeys: (name) => actions[name]?.lockedKeys?.[index] ?? [],
        pads: () => this.#padsOf(person),
        pointing: index === 0,
        sensitivity: () => settings.peek().sensitivity / 100,
        toField: (point) => this.#toField(point),
      });
      return { seat, person, devices };
    });
  }

  /** What the person in a seat would send now, or null if nobody here has it. */
  input(state: object, seat: number): number | null {
    const devices = this.people.find((each) => each.seat === seat)?.devices;
    return devices ? this.#game.controls.encode(devices, state, seat) >>> 0 : null;
  }

  get rewinding(): boolean {
    return this.people.some(({ devices }) => devices.held(REWIND));
  }

  owns(code: string): boolean {
    const names = Object.keys(actionsOf(this.#game));
    return this.people.some(({ devices }) => names.some((name) => devices.switchesFor(name).includes(code)));
  }

  /** Call when a pad's button is pressed. Returns the seat that it has just joined, if it has. */
  offerPad(pad: number): number | undefined {
    const person =
      this.people.length > 1 ? claimPad(pad, this.people.length, hands.pads.connected) : undefined;
    return person === undefined ? undefined : this.people[person]?.seat;
  }

  readonly rumble = (seat: number, strength: number): void => {
    const person = this.people.find((each) => each.seat === seat)?.person;
    if (person !== undefined && settings.peek().rumble)
      for (const pad of this.#padsOf(person)) hands.pads.rumble(pad, strength);
  };

  #padsOf(person: Person): number[] {
    return hands.pads.connected.filter((pad) => person === "alone" || padOwners.peek().get(pad) === person);
  }

  #toField({ x, y }: Point): Point {
    const { width, height } = this.#game.about;
    const box = this.canvas?.getBoundingClientRect() ?? new DOMRect(0, 0, width, height);
    return { x: ((x - box.x) * width) / box.width, y: ((y - box.y) * height) / box.height };
  }
}
