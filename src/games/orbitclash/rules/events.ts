import type { Point } from "../../../core/geometry.ts";
import { degrees } from "../../../core/trig.ts";
import type { HullName } from "./hulls.ts";
import type { Body, Bullet, Power } from "./state.ts";

/** How damage was done. `bent` is the angle by which gravity turned a bullet that never bounced. */
export interface Blow {
  by: Bullet["kind"] | "ram" | "mine" | "rock";
  bent?: number;
  bounced?: boolean;
}

export const isCurveBall = ({ bent = 0 }: Blow): boolean => bent >= degrees(45);

/** Something that happened to a seat, or by its doing, at a place. */
type At<Type extends string, Details = unknown> = { type: Type; seat: number } & Point & Details;

export type MatchEvent =
  | { type: "match-start" | "match-point" | "match-over" | "countdown" }
  | { type: "win"; seat: number }
  | At<"warp-in" | "dry-fire" | "bounce" | "ram" | "ricochet" | "absorbed" | "orbit" | "skim">
  | At<"fire", { angle: number; kind: Bullet["kind"]; hull: HullName }>
  /** A seat's bullet struck a rival. Spread's side pellets are apart, so that a shot hits at most once. */
  | At<"hit" | "pellet-hit">
  | At<"shield-lost", { from: number; left: number }>
  | At<"kill", Blow>
  | At<"defeat" | "suicide">
  | At<"life-lost", Body>
  | At<"mine-laid" | "mine-burst" | "rock-chipped" | "rock-broken">
  | At<"power-up", { power: Power }>
  | ({ type: "pickup-appeared"; power: Power } & Point);

export type Emit = (event: MatchEvent) => void;
