import type { Point } from "./geometry.ts";

/** A gamepad's controls by place. Each direction is both the d-pad and the left stick. */
export type PadControl =
  | "up"
  | "down"
  | "left"
  | "right"
  | "south"
  | "east"
  | "west"
  | "north"
  | "leftTrigger"
  | "rightTrigger";

/** P, H, R, M, Escape, Backspace, and a pad's Start and shoulder buttons belong to the shell. */
export interface Action {
  label: string;
  /** One character for its touch button. */
  icon: string;
  /** `KeyboardEvent.code`s for a person who has the keyboard alone. Help shows the first. */
  keys: readonly string[];
  /** For the first and the second of two people at one keyboard. Never a modifier. */
  sharedKeys?: readonly [readonly string[], readonly string[]];
  /** More keys for those two, which work only while full screen has locked the keyboard. */
  lockedKeys?: readonly [readonly string[], readonly string[]];
  pad: readonly PadControl[];
  /** A left click does it too, as does a tap outside the touch buttons. */
  click?: boolean;
  /** A swipe this way does it too. */
  swipe?: "up" | "down" | "left" | "right";
  /** Gives it a touch button under the steering thumb or the other one, in the order of the actions. */
  thumb?: "steer" | "act";
  /** It exists only while the options have these values. */
  when?: Readonly<Record<string, string | number | boolean>>;
}

/** One seat's hands, whatever they hold, for one tick. */
export interface Devices<Name extends string = string> {
  /** Also true for a press that came and went since the last tick. */
  held(action: Name): boolean;
  /** Of those held, the one pressed last. */
  latest<Some extends Name>(...actions: Some[]): Some | undefined;
  /** -1, 0 or 1. Of two opposite keys, the later one wins. */
  axis(negative: Name, positive: Name): number;
  /** The left stick, up to length 1, while it is outside its dead zone. */
  readonly stick: Point | null;
  /** Where a mouse or finger points, in field units and maybe off the field, while it is the thing in use. */
  readonly pointer: Point | null;
  /** While the pointer is locked: its movement since the last tick, in CSS pixels times the sensitivity. */
  readonly motion: Point | null;
}

export interface Controls<State = object, Name extends string = string> {
  actions: Readonly<Record<Name, Action>>;
  /** For a game played by pointing. With `lock`, a mouse gives `motion` where the player and the browser allow. */
  pointer?: { label: string; lock?: boolean };
  /** Must be pure: it is also called between ticks, to draw a paddle where the hand is now. */
  encode(devices: Devices<Name>, state: State, seat: number): number;
}
