import type { Inputs, Rules } from "../../../core/rules.ts";
import { moveWells } from "./arenas.ts";
import { hitRocks, turnBelt } from "./belt.ts";
import { flyBullets } from "./bullets.ts";
import { pullTrigger } from "./cannon.ts";
import { demoInput } from "./demo.ts";
import type { Emit, MatchEvent } from "./events.ts";
import { announce, judge, standing, start } from "./match.ts";
import { layMine, watchMines } from "./mines.ts";
import { fields, type MatchOptions } from "./options.ts";
import { driftPickups } from "./pickups.ts";
import { ramShips } from "./ramming.ts";
import { moveShip, steerShip } from "./ships.ts";
import { respawnShips } from "./spawning.ts";
import { INPUT, type State } from "./state.ts";

/** Velocities are settled first, then every path is swept for contacts, and only then does anything move on. */
function step(state: State, inputs: Inputs, emit: Emit): void {
  if (state.tick++ === 0) announce(state, emit);
  if (!state.over) respawnShips(state, emit);
  for (const ship of state.ships) {
    if (!ship.alive) continue;
    const input = state.over ? 0 : state.demo ? demoInput(state, ship) : inputs[ship.seat]!;
    steerShip(state, ship, input, emit);
    if (input & INPUT.fire) pullTrigger(state, ship, emit);
    if (input & INPUT.fire && ship.power === "mine") layMine(state, ship, emit);
  }
  ramShips(state, emit);
  for (const ship of state.ships) if (ship.alive) hitRocks(state, ship, emit);
  watchMines(state, emit);
  flyBullets(state, emit);
  if (state.options.powerUps) driftPickups(state, emit);
  for (const ship of state.ships) if (ship.alive) moveShip(state, ship, emit);
  moveWells(state.wells, state.tick);
  turnBelt(state);
  if (!state.over && !state.demo) judge(state, emit);
}

export const rules: Rules<State, MatchOptions, MatchEvent> = {
  id: "orbitclash",
  fields,
  boards: [],
  seats: ({ mode }) => ({ min: 2, max: mode === "remix" ? 4 : 2 }),
  endless: ({ ending }) => ending === "endless",
  revision: () => 1,
  start,
  step,
  standing,
};
