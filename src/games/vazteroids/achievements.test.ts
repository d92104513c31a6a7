import { expect, test } from "vitest";
import { achievements } from "./achievements.ts";
import { FIRE, THRUST } from "./rules/input.ts";
import { dropPickup } from "./rules/pickups.ts";
import { arena } from "./testing/arena.ts";

/** Clears the wave by shooting this many small rocks. */
function shootRocks({ put, run }, count) {
  const keeper = put("small", 400, 60);
  const events = [];
  for (let i = 1; i < count; i++) {
    put("small", 400, 250);
    events.push(...run(1, FIRE), ...run(12));
  }
  expect(keeper.armour).toBe(1);
  return [...events, ...run(1, FIRE), ...run(45)];
}

// Each plays a little scene, which earns the achievement when done `well` and just fails to otherwise.
const SCENES = {
  sharpshooter(well) {
    const game = arena({ lastRocks: true });
    game.ship.record.fired = well ? 2 : 3;
    return [game, shootRocks(game, 18)];
  },
  turret(well) {
    const game = arena({ lastRocks: true, level: 3 });
    game.put("small", 400, 100);
    return [game, game.until("level-clear", well ? FIRE : FIRE | THRUST)];
  },
  untouched(well) {
    const game = arena({ lastRocks: true });
    if (!well) game.put("small", 400, 300);
    const events = [];
    for (let wave = 0; wave < 5; wave++) {
      events.push(...game.until("level-clear"));
      game.state.nextWave = 0;
    }
    return [game, events];
  },
  "quick-draw"(well) {
    const game = arena();
    game.park("scout", 400, 200).wakes -= well ? 90 : 120;
    return [game, game.until("foe-downed", FIRE)];
  },
  "round-the-back"(well) {
    const game = arena();
    game.ship.y = 100;
    game.park("scout", 400, well ? 520 : 50);
    return [game, game.until("foe-downed", FIRE)];
  },
  "full-tilt"(well) {
    const game = arena({ friction: false });
    game.ship.vy = well ? -10 : -8;
    game.put("small", 400, 100);
    return [game, game.until("rock-broken", FIRE)];
  },
  "chain-reaction"(well) {
    const game = arena({ mode: "remix" });
    game.put("volatile", 400, 120);
    for (let i = well ? 0 : 1; i < 6; i++) game.put("small", 350 + 20 * i, 70);
    return [game, [...game.run(1, FIRE), ...game.until("chain")]];
  },
  arsenal(well) {
    const game = arena({ mode: "remix" });
    game.give("spread");
    game.give("rapid");
    dropPickup(game.state, game.ship, () => {});
    game.state.pickups[0].kind = well ? "pierce" : "rapid";
    return [game, game.until("pick-up")];
  },
  "giant-killer"(well) {
    const game = arena({ mode: "remix" });
    if (!well) game.put("small", 400, 300);
    game.run(200);
    game.put("mothership", 400, 125, { angle: -Math.PI / 2, armour: 1, acts: 1e9 });
    return [game, game.until("foe-downed", FIRE)];
  },
};

test.each(achievements)("$title: $goal", (achievement) => {
  const earned = (well) => {
    const [{ state }, events] = SCENES[achievement.id](well);
    const tally = {};
    return events.some((event) => {
      tally[event.type] = (tally[event.type] ?? 0) + 1;
      return achievement.earned(event, state, tally, 0);
    });
  };
  expect([earned(true), earned(false)]).toEqual([true, false]);
});
