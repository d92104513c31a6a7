// Which keys and pad controls do what, and whose pad is whose.
import { signal } from "@preact/signals";
import type { Action } from "../core/controls.ts";
import type { Game } from "../core/game.ts";
import type { Options } from "../core/options.ts";
import { PAD } from "../stage/input/gamepads.ts";
import type { Binding } from "../stage/input/seat.ts";
import { applies } from "./menus/form.tsx";
import { storedBindings } from "./storage/choices.ts";

/** A person who has every device to themselves, or which of several they are, from 0. */
export type Person = "alone" | number;

/** The shell's own action, which is bound and shown like a game's. */
export const REWIND = "rewind";
const rewind: Action = {
  label: "Rewind",
  icon: "",
  keys: ["KeyR", "Backspace"],
  sharedKeys: [["Backspace"], []],
  pad: [],
};

export const actionsOf = (game: Game, options?: Options): Record<string, Action> =>
  Object.fromEntries(
    Object.entries({ ...game.controls.actions, [REWIND]: rewind }).filter(
      ([, action]) => !options || applies(action.when, options),
    ),
  );

export const bindingKey = (game: Game, person: Person, name: string): string =>
  `${game.rules.id}/${person}/${name}`;

export function bindingOf(game: Game, person: Person, name: string): Binding {
  const stored = storedBindings.get(bindingKey(game, person, name));
  const action = game.controls.actions[name] ?? rewind;
  return (
    stored ?? {
      keys: person === "alone" ? action.keys : (action.sharedKeys?.[person] ?? []),
      pad: action === rewind ? PAD.leftShoulder : action.pad.flatMap((control) => PAD[control]),
    }
  );
}

/** By pad: the person who has it, where several play. */
export const padOwners = signal<ReadonlyMap<number, number>>(new Map());

export function givePad(pad: number, person: number): void {
  padOwners.value = new Map([
    ...[...padOwners.peek()].filter(([, owner]) => owner !== person),
    [pad, person],
  ]);
}

/** Gives a spare pad to someone without one, first to those whom the keyboard has no room for. */
export function claimPad(pad: number, people: number, connected: readonly number[]): number | undefined {
  const owners = padOwners.peek();
  if ((owners.get(pad) ?? Infinity) < people) return undefined;
  const person = [2, 3, 0, 1].find(
    (each) => each < people && !connected.some((other) => owners.get(other) === each),
  );
  if (person !== undefined) givePad(pad, person);
  return person;
}
