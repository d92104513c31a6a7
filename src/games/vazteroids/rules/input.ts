export const LEFT = 1;
export const RIGHT = 2;
export const THRUST = 4;
export const FIRE = 8;
export const RAISE_SHIELD = 16;
export const HYPERSPACE = 32;

/** -1, 0 or 1. */
export const turnOf = (input: number): number => (input & RIGHT ? 1 : 0) - (input & LEFT ? 1 : 0);

export const turnInput = (turn: number): number => (turn < 0 ? LEFT : turn > 0 ? RIGHT : 0);
