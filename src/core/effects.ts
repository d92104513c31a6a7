import type { Sound } from "./sound.ts";

/** Distances are in the field's units and times in ticks. */
export interface Sparks {
  count: number;
  /** Of the fastest. They slow down as they fade. */
  speed: number;
  /** Of the longest-lived; 36 if not given. */
  life?: number;
  /** The middle and the full width of the cone. All round if not given. */
  angle?: number;
  spread?: number;
  /** Added to every spark. */
  vx?: number;
  vy?: number;
  /** Added to vy each tick. */
  fall?: number;
  /** Squares of this side. Without it they are thin streaks along their motion. */
  size?: number;
  /** How far from (x, y) they may start. */
  scatter?: number;
}

/** What a game can do about an event. None of it reaches the rules, and all of it heeds the player's settings. */
export interface Effects {
  /** Panned by `x`, multiplied by `pitch`, and varied a little each time. */
  sound(sound: Sound, how?: { x?: number; pitch?: number; volume?: number }): void;
  sparks(x: number, y: number, colour: string, sparks: Sparks): void;
  /** A circle that grows to `radius` as it fades. */
  ring(x: number, y: number, colour: string, radius: number): void;
  /** A brief pool of light. */
  flash(x: number, y: number, colour: string, radius: number): void;
  /** Points or a name that floats up and fades. */
  label(x: number, y: number, colour: string, text: string): void;
  /** About 2 for a knock and 8 for a death. */
  shake(distance: number): void;
  /** 0 to 1, on that seat's gamepad. */
  rumble(seat: number, strength: number): void;
}
