import { COLOUR } from "../../../core/palette.ts";
import type { Kind, PickupKind, State } from "../rules/state.ts";

const STEEL = "#c3cde6";
const PINK = "#ff6ad5";

export const TINT: Record<Kind | PickupKind, string> = {
  large: COLOUR.green,
  medium: COLOUR.blue,
  small: COLOUR.red,
  iron: STEEL,
  volatile: COLOUR.orange,
  saucer: COLOUR.violet,
  scout: PINK,
  seeker: PINK,
  comet: COLOUR.cyan,
  mothership: COLOUR.violet,
  plate: COLOUR.cyan,
  spread: COLOUR.gold,
  pierce: COLOUR.cyan,
  rapid: COLOUR.orange,
  homing: COLOUR.green,
  bomb: COLOUR.white,
  slow: COLOUR.violet,
  charge: COLOUR.blue,
};

/** Every enemy's bullet. */
export const HOSTILE = PINK;

export const SEATS = [
  { name: "Cyan", colour: COLOUR.cyan },
  { name: "Gold", colour: COLOUR.gold },
];

export const shipColour = (state: State, seat: number): string =>
  state.ships.length > 1 ? SEATS[seat]!.colour : COLOUR.text;
