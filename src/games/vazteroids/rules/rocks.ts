import { clamp, mix, type Point } from "../../../core/geometry.ts";
import { between, whole } from "../../../core/random.ts";
import { OUTLINES } from "./outlines.ts";
import { launch, move, speedOf } from "./space.ts";
import type { Rock, RockKind, State } from "./state.ts";
import { newTarget } from "./targets.ts";
import { ROCKS } from "./tuning.ts";

function haste({ options, level }: State): number {
  const { fromLevel, perLevel, most } = ROCKS.surge;
  return (options.pace / 100) * (options.hazards ? clamp(1 + perLevel * (level - fromLevel), 1, most) : 1);
}

export function addRock(state: State, kind: RockKind, at: Point, heading: number, warpIn = 0): Rock | null {
  if (state.rocks.length >= ROCKS.most) return null;
  const { random } = state;
  const rock = newTarget(state, kind, at, warpIn);
  const [slowest, fastest] = ROCKS.speeds[kind];
  const share = Math.min(1, ROCKS.firstShare + ROCKS.sharePerLevel * (state.level - 1));
  launch(rock, heading, mix(slowest, fastest, between(random, 0, share)) * haste(state));
  rock.shape = whole(random, 0, OUTLINES[kind].length - 1);
  rock.angle = between(random, -Math.PI, Math.PI);
  rock.spin = between(random, -ROCKS.rimSpeed, ROCKS.rimSpeed) / rock.radius;
  state.rocks.push(rock);
  return rock;
}

/** Leaves a broken rock's pieces flying off to either side of `heading`, and returns their ids. */
export function splitRock(state: State, rock: Rock, heading: number): number[] {
  const kind = rock.kind === "large" ? "medium" : rock.kind === "medium" ? "small" : null;
  if (!kind) return [];
  return [-1, 1].flatMap((side) => {
    const piece = addRock(state, kind, rock, heading + side * between(state.random, ...ROCKS.veer));
    if (!piece) return [];
    // They start apart, but inside the old outline, so neither appears on top of a ship.
    move(piece, piece.radius / 2 / speedOf(piece));
    piece.dx = piece.dy = 0;
    return piece.id;
  });
}

export function moveRocks(state: State, pace: number): void {
  for (const rock of state.rocks) {
    move(rock, pace);
    rock.angle += rock.spin * pace;
  }
}
