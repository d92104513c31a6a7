// Everything that a game gives the arcade. See docs/adding-a-game.md.
import type { Controls } from "./controls.ts";
import type { Effects } from "./effects.ts";
import type { Options } from "./options.ts";
import type { Pen } from "./pen.ts";
import { quote, Refusal } from "./refusal.ts";
import type { GameEvent, Rules } from "./rules.ts";
import type { Loop, Sound } from "./sound.ts";

export const SKILLS = ["novice", "regular", "expert", "ace"] as const;
/** `idle` sends nothing but what a serve needs. */
export type Skill = (typeof SKILLS)[number] | "idle";

/** Called once a tick for one seat. It may remember things, but never changes the state. */
export type Bot<State = object> = { play(state: State, seat: number): number }["play"];

export interface About {
  title: string;
  /** A few words for the lobby. */
  tagline: string;
  accent: string;
  width: number;
  height: number;
  /** A sentence that names the designer and the year. */
  credit: string;
  /** How to play, a short paragraph each. The shell adds the controls. */
  help: readonly string[];
  /** What things are worth, for the title screen. */
  scoring: readonly { label: string; points: string; colour: string }[];
  /** Where several can play: each seat's colour and its name. */
  seats?: readonly { name: string; colour: string }[];
  /** The most particles at once; 2,000 if not given. */
  particles?: number;
}

/** What one picture is made from. */
export interface Frame<State = object> {
  before: State;
  now: State;
  /** How far to go from `before` to `now`: 0 to 1. Never blend across a wrap or a respawn. */
  blend: number;
  /** By seat: the input that a person at this screen would send now, or null for anyone else. */
  inputs: readonly (number | null)[];
  /** By seat: a profile's name or a bot's skill. */
  names: readonly string[];
}

/** How many events of each type one seat has had. */
export type Tally = Readonly<Record<string, number>>;

export interface Figure {
  label: string;
  value: string;
}

export interface Achievement<State = object, Event extends GameEvent = GameEvent> {
  /** Stored in profiles, so it never changes. */
  id: string;
  title: string;
  /** What to do. */
  goal: string;
  /** Asked for each of a seat's events, with the state and that seat's tally at the end of the tick. */
  earned(event: Event, state: State, tally: Tally, seat: number): boolean;
}

/** A variation for the daily challenge. It has one seat, and ends by itself. */
export interface Twist<Of extends Options = Options> {
  title: string;
  options: Partial<Of>;
}

/** A run by bots, one a seat, and the tick at which its busiest 5 s begin. The benchmark plays from there. */
export interface BusyMoment<Of extends Options> {
  name: string;
  bots: Skill[];
  seed: number;
  options: Partial<Of>;
  ticks: number;
}

export interface Game<State = object, Of extends Options = Options, Event extends GameEvent = GameEvent> {
  rules: Rules<State, Of, Event>;
  about: About;
  controls: Controls<State>;
  bot(skill: Skill, seed: number): Bot<State>;
  draw(pen: Pen, frame: Frame<State>): void;
  /** One-off sounds and sights. The shell silences the demo. */
  react(event: Event, effects: Effects): void;
  /** Called once a tick, for what streams: exhaust, smoke. */
  stream?(state: State, effects: Effects): void;
  /** What is sounding now, so that sirens and engines are right after a seek. */
  loops(state: State): readonly Loop[];
  /** Every sound that `react` plays. */
  sounds: Readonly<Record<string, Sound>>;
  /** Two to four, for one run or for the sum of a lifetime's. The shell adds the time played. */
  figures(tally: Tally): Figure[];
  achievements: readonly Achievement<State, Event>[];
  twists: readonly Twist<Of>[];
}

/** Games by id, in the lobby's order. Each loads when it is first wanted. */
export type Catalog = Readonly<Record<string, () => Promise<{ game: Game }>>>;

export async function findGame(catalog: Catalog, name: string): Promise<Game> {
  const id = name.trim().toLowerCase();
  const load = Object.hasOwn(catalog, id) ? catalog[id] : undefined;
  if (!load)
    throw new Refusal(
      `There is no game ${quote(name)} here. The games are ${Object.keys(catalog).join(", ")}.`,
    );
  return (await load()).game;
}

export const allGames = (catalog: Catalog): Promise<Game[]> =>
  Promise.all(Object.keys(catalog).map((id) => findGame(catalog, id)));
