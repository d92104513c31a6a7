import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readSetup } from "../../../core/rules.ts";
import { checksum } from "../../../core/state.ts";
import { ofType } from "../../../core/testing/events.ts";
import { play, seeds, table } from "../../../core/testing/play.ts";
import { game } from "../index.ts";
import { arena, kinds, speed } from "../testing/arena.ts";
import { FIRE, HYPERSPACE, RAISE_SHIELD, RIGHT } from "./input.ts";
import { addMothership } from "./mothership.ts";
import { dropPickup } from "./pickups.ts";
import { addComet, addSeekers } from "./raiders.ts";
import { multiplierOf } from "./score.ts";
import { distance } from "./space.ts";
import { PICKUPS } from "./state.ts";
import { rules } from "./step.ts";

const remix = (options = {}) => arena({ mode: "remix", pickups: 0, ...options });
const unheard = () => {};
const oneShot = (run, ticks = 75) => [...run(1, FIRE), ...run(ticks)];

describe("co-op", () => {
  test("Remix seats two, and Classic one", () => {
    expect(readSetup(rules, { seed: 1, seats: 2, options: { mode: "remix" } }).seats).toBe(2);
    expect(() => readSetup(rules, { seed: 1, seats: 2 })).toThrow();
  });

  test("bullets and ships pass through a partner, and each scores for itself", () => {
    const { state, ship, put, run } = remix({ seats: 2 });
    Object.assign(state.ships[1], { x: ship.x, y: ship.y - 15 });
    put("small", ship.x, 150);
    oneShot(run);
    expect(rules.standing(state)).toMatchObject({ scores: [50, 0], lives: 10 });
  });

  test("each has five bullets of its own", () => {
    const { state, run } = remix({ seats: 2 });
    run(70, FIRE, FIRE);
    expect(state.bullets).toHaveLength(10);
  });

  test("a volatile rock that one sets off cannot harm the other", () => {
    const { state, ship, put, run } = remix({ seats: 2 });
    put("volatile", ship.x, 100);
    Object.assign(state.ships[1], { x: ship.x + 60, y: 100 });
    expect(ofType(oneShot(run), "rock-broken")).toHaveLength(1);
    expect(state.lives).toBe(10);
  });

  test("the ships are pooled: with none spare a player waits, until an extra one is won", () => {
    const { state, ship, put, run } = remix({ seats: 2, ships: 1 });
    const partner = state.ships[1];
    put("small", partner.x, partner.y);
    run(400);
    expect([partner.phase, state.over]).toEqual(["wrecked", false]);
    ship.score = 24_900;
    put("small", ship.x, 200);
    oneShot(run, 200);
    expect([partner.phase, state.lives]).toEqual(["flying", 2]);
  });
});

describe("the shield", () => {
  test("stops a bullet, at a cost", () => {
    const { state, ship, enemyShot, run } = remix();
    enemyShot(340, 300, 4, 0);
    run(15, RAISE_SHIELD);
    expect([state.lives, state.shots]).toEqual([5, []]);
    expect(ship.charge).toBeCloseTo(1 - 0.1 - 0.15);
  });

  test("drains in 2.5 seconds, and refills in 25", () => {
    const { ship, run } = remix();
    run(149, RAISE_SHIELD);
    expect(ship.shielded).toBe(true);
    run(3, RAISE_SHIELD);
    expect(ship.shielded).toBe(false);
    run(750);
    expect(ship.charge).toBeCloseTo(0.5);
  });

  test("bounces cleanly off a rock at any speed and angle, and never sticks", async () => {
    const encounter = fc.record({
      kind: fc.constantFrom("large", "medium", "small", "iron", "volatile"),
      vx: fc.integer({ min: 0, max: 10 }),
      offset: fc.integer({ min: -25, max: 25 }),
      angle: fc.nat(6),
    });
    await fc.assert(
      fc.property(encounter, ({ kind, vx, offset, angle }) => {
        const { state, ship, put, run } = remix({ friction: false });
        ship.vx = vx;
        const rock = put(kind, 475, 300 + offset, { vx: -2, angle });
        expect(ofType(run(45, RAISE_SHIELD), "shield-knock")).toHaveLength(1);
        expect(distance(ship, rock)).toBeGreaterThan(rock.radius + 25);
        expect([state.lives, state.rocksHit]).toEqual([5, 0]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

test("hyperspace lands the ship at rest in open space, and takes 6 seconds to recharge", () => {
  for (const seed of seeds(20)) {
    const { state, ship, put, run, until } = remix({ seed });
    for (let i = 0; i < 6; i++) put("large", 100 + 110 * i, 100 + 70 * (i % 2));
    ship.vx = 5;
    run(1, HYPERSPACE);
    expect(ship.phase).toBe("jumping");
    until("ship-ready");
    expect(speed(ship)).toBe(0);
    for (const other of [...state.rocks, { x: 400, y: 300 }])
      expect(distance(ship, other)).toBeGreaterThan(130);
    run(328);
    expect(ofType([...run(1, HYPERSPACE), ...run(1)], "jump")).toHaveLength(0);
    expect(ofType(run(1, HYPERSPACE), "jump")).toHaveLength(1);
  }
});

describe("the multiplier", () => {
  test("rises with every 5 hits, up to x5", () => {
    const { put, run } = remix();
    const paid = seeds(27).map(() => {
      put("small", 400, 250);
      return ofType(oneShot(run, 12), "rock-broken")[0].points;
    });
    expect(paid).toEqual(
      [50, 100, 150, 200].flatMap((points) => Array(5).fill(points)).concat(Array(7).fill(250)),
    );
  });

  test("a miss undoes a hit, and a wreck undoes them all", () => {
    const { ship, put, run } = remix();
    ship.streak = 15;
    expect(ofType(oneShot(run), "multiplier-down")).toMatchObject([{ multiplier: 3 }]);
    put("small", 400, 300);
    run(1);
    expect(multiplierOf(ship)).toBe(1);
  });

  test("extra ships come at 25,000, 75,000 and 150,000", () => {
    const { state, ship, put, run } = remix();
    const livesAfter = (score) => {
      Object.assign(ship, { score: score - 50, streak: 0 });
      put("small", 400, 250);
      oneShot(run, 12);
      return state.lives;
    };
    expect([24_995, 25_000, 74_995, 75_000, 149_995, 150_000].map(livesAfter)).toEqual([5, 6, 6, 7, 7, 8]);
  });
});

describe("pick-ups", () => {
  test("one nearby is drawn in, and one left alone is gone after 13 seconds", () => {
    const { state, run } = remix();
    dropPickup(state, { x: 460, y: 300 }, unheard);
    expect(ofType(run(20), "pick-up")).toHaveLength(1);
    dropPickup(state, { x: 100, y: 500 }, unheard);
    Object.assign(state.pickups[0], { vx: 0, vy: 0 });
    run(779);
    expect(state.pickups).toHaveLength(1);
    run(1);
    expect(state.pickups).toEqual([]);
  });

  test("the field holds three at a time", () => {
    const { state } = remix();
    for (let i = 0; i < 5; i++) dropPickup(state, { x: 100, y: 500 }, unheard);
    expect(state.pickups).toHaveLength(3);
  });

  test("all seven kinds drop in Remix, and none in Classic", () => {
    const drops = (mode) =>
      kinds(ofType(play(game, ["ace"], { options: { mode }, levels: 8 }).events, "drop"));
    expect(new Set(drops("remix")).size).toBe(7);
    expect(drops("classic")).toEqual([]);
  });

  test("spread fires three ways for 12 seconds, and is on target if any of them hits", () => {
    const { state, ship, put, give, run } = remix();
    give("spread");
    put("small", 361, 90);
    put("small", 439, 90);
    expect(ofType(oneShot(run), "rock-broken")).toHaveLength(2);
    expect(ship.streak).toBe(1);
    run(720 - 76);
    run(1, FIRE);
    expect(state.bullets).toHaveLength(1);
  });

  test("pierce goes through a row of rocks, but spares their pieces", () => {
    const { put, give, rocks, run } = remix();
    give("pierce");
    put("large", 400, 200);
    put("small", 400, 100);
    oneShot(run);
    expect(kinds(rocks())).toEqual(["medium", "medium"]);
  });

  test("rapid doubles the rate and the limit, and its misses are free", () => {
    const { ship, give, run } = remix();
    ship.streak = 7;
    give("rapid");
    expect(ofType(run(70, FIRE), "fire")).toHaveLength(10);
    run(100);
    expect(ship.streak).toBe(7);
  });

  test("homing bends a wide shot onto a rock", () => {
    const { ship, put, give, run } = remix();
    put("small", 470, 130);
    oneShot(run);
    expect(ship.score).toBe(0);
    give("homing");
    oneShot(run);
    expect(ship.score).toBe(50);
  });

  test("a bomb hits everything within 270 pixels once, wipes out bullets and spares the ship", () => {
    const { state, put, enemyShot, give, rocks, run } = remix();
    put("large", 550, 300);
    put("iron", 400, 100);
    put("small", 100, 300);
    enemyShot(300, 400, 0, 0);
    give("bomb");
    run(40);
    expect([kinds(rocks()), state.shots, state.lives]).toEqual([["small", "medium", "medium"], [], 5]);
  });

  test("a shot that a bomb wipes out as it reaches the ship does no harm", () => {
    const livesAfter = (blasts) => {
      const { state, ship, enemyShot, run } = remix();
      enemyShot(ship.x + 14, ship.y + 10, -4, 0);
      const bomb = { x: ship.x - 100, y: ship.y, kind: "bomb", seat: 0, radius: 108, broken: 0, spared: [] };
      if (blasts) state.blasts.push(bomb);
      run(1);
      return state.lives;
    };
    expect([livesAfter(false), livesAfter(true)]).toEqual([4, 5]);
  });

  test("slow holds rocks and enemy fire to 40%, but not the player's", () => {
    const { state, put, enemyShot, give, run } = remix();
    const rock = put("small", 100, 500, { vx: 2 });
    enemyShot(100, 400, 4, 0);
    give("slow");
    run(1, FIRE);
    expect([rock.dx, state.shots[0].dx, state.bullets[0].dy]).toEqual([0.8, 1.6, -6]);
    run(720);
    expect(rock.dx).toBe(2);
  });

  test("charge refills the shield and hyperspace", () => {
    const { ship, give, run } = remix();
    Object.assign(ship, { charge: 0, jumpReady: 300 });
    give("charge");
    expect(ship.charge).toBe(1);
    expect(ofType(run(1, HYPERSPACE), "jump")).toHaveLength(1);
  });
});

describe("hazards", () => {
  test("an iron rock takes four hits, is driven back by them, and holds a pick-up", () => {
    const { state, ship, put, until } = remix({ pickups: 1 });
    const iron = put("iron", 400, 200);
    expect(ofType(until("rock-broken", FIRE), "dent")).toHaveLength(3);
    expect(iron.vy).toBeLessThan(-1);
    expect([ship.score, state.pickups.length]).toEqual([150, 1]);
  });

  test("a volatile rock breaks its neighbours for the player, and sets off others", () => {
    const { ship, put, rocks, run } = remix();
    put("volatile", 400, 100);
    put("small", 330, 100);
    put("volatile", 490, 100);
    put("small", 580, 100);
    expect(ofType(oneShot(run, 100), "chain")).toMatchObject([{ broken: 2 }]);
    expect([rocks(), ship.score]).toEqual([[], 250]);
  });

  test.each([
    [100, 4],
    [110, 5],
  ])("shooting a volatile rock from %i pixels leaves %i ships", (gap, lives) => {
    const { state, put, run } = remix();
    put("volatile", 400, 300 - gap);
    oneShot(run);
    expect(state.lives).toBe(lives);
  });

  test("a comet shows its lane for 1.6 seconds, then ploughs through rocks and a ship that stayed", () => {
    const { state, ship, put, rocks, run } = remix();
    put("iron", 200, 300);
    addComet(state, { x: 40, y: 300 }, ship, unheard);
    run(95);
    expect(state.foes[0].x).toBe(40);
    run(45);
    expect([rocks(), state.lives]).toEqual([[], 4]);
  });

  test.each([
    ["comet", 400],
    ["seeker", 75],
    ["volatile", 75],
  ])("a %s is worth %i", (kind, points) => {
    const { ship, put, run } = remix();
    put(kind, 400, 150);
    oneShot(run);
    expect(ship.score).toBe(points);
  });

  test("a comet misses a ship that left its lane, and does not come round again", () => {
    const { state, ship, run } = remix();
    addComet(state, { x: 40, y: 300 }, ship, unheard);
    ship.y += 40;
    run(190);
    expect([state.foes, state.lives]).toEqual([[], 5]);
  });

  test("seekers hunt the ship down, or burn out after 11 seconds", () => {
    const { state, ship, until } = remix();
    addSeekers(state, { x: 150, y: 450 }, 3, unheard);
    until("life-lost");
    ship.since = 1e9;
    until("foe-leave");
    expect([state.tick, state.foes]).toEqual([1 + 36 + 660, []]);
  });

  test("comets come from level 2 and seekers from level 3", () => {
    const raiders = (level) => {
      const { state, ship, run } = remix({ level });
      Object.assign(ship, { phase: "wrecked", since: 1e9 });
      state.nextRaid = 0;
      return [...new Set(kinds(ofType(run(8000), "foe-arrive")))].toSorted((a, b) => a.localeCompare(b));
    };
    expect([1, 2, 3].map(raiders)).toEqual([[], ["comet"], ["comet", "seeker"]]);
  });
});

describe("the mothership", () => {
  function duel(options = {}) {
    const fight = remix({ level: 5, lastRocks: true, ...options });
    addMothership(fight.state, unheard);
    fight.run(120);
    const plates = () => fight.state.foes.filter(({ kind }) => kind === "plate");
    return { ...fight, plates, mothership: fight.state.foes[0] };
  }

  test("comes every fifth level, in Remix only", () => {
    const levels = (mode) =>
      seeds(15).filter((level) =>
        kinds(table(rules, { options: { mode, level } }).run(80)).includes("mothership"),
      );
    expect([levels("remix"), levels("classic")]).toEqual([[5, 10, 15], []]);
  });

  test("its six plates take the shots, and one is mended with each attack", () => {
    const { state, ship, mothership, plates, run } = duel();
    expect(plates()).toHaveLength(6);
    const { angle } = plates()[0];
    const [x, y] = [mothership.x + 95 * Math.sin(angle), mothership.y - 95 * Math.cos(angle)];
    Object.assign(ship, { x, y, angle: angle + Math.PI });
    expect(kinds(ofType(oneShot(run, 6), "dent"))).toEqual(["plate"]);
    expect(mothership.armour).toBe(40);
    state.foes = [mothership];
    run(156);
    expect(plates()).toHaveLength(1);
  });

  test.each([
    [40, 3],
    [20, 5],
  ])("with %i hits left it fires fans of %i, or launches seekers", (armour, fan) => {
    const attacks = seeds(12).map((seed) => {
      const { state, mothership, run } = duel({ seed });
      mothership.armour = armour;
      run(156);
      return state.shots.length || kinds(state.foes).at(-1);
    });
    expect(new Set(attacks)).toEqual(new Set([fan, "seeker"]));
  });

  test("the level lasts until it is down, which pays 3,000 and takes its plates too", () => {
    const { state, ship, mothership, give, until } = duel();
    expect(state.level).toBe(5);
    Object.assign(ship, { x: mothership.x, y: mothership.y + 110 });
    mothership.armour = 1;
    give("pierce");
    const downed = ofType(until("level-clear", FIRE), "foe-downed");
    expect(downed).toMatchObject([{ kind: "mothership", points: 3000 }]);
    expect([state.foes, state.level]).toEqual([[], 6]);
  });

  test("never runs over the place where ships arrive", () => {
    const { state, mothership, run } = duel({ seats: 2 });
    mothership.acts = 1e9;
    run(32 * 60, RIGHT, RIGHT);
    expect(state.lives).toBe(10);
  });
});

test("any mix of options, pick-ups, enemies and inputs keeps the game whole", async () => {
  const options = fc.record({
    level: fc.integer({ min: 1, max: 50 }),
    seats: fc.integer({ min: 1, max: 2 }),
    seed: fc.nat(),
    ships: fc.integer({ min: 1, max: 9 }),
    pace: fc.integer({ min: 50, max: 200 }),
    friction: fc.boolean(),
    smooth: fc.boolean(),
    gear: fc.boolean(),
    multiplier: fc.boolean(),
    pickups: fc.nat(50),
    hazards: fc.nat(3),
    mothership: fc.nat(2),
  });
  const spell = fc.tuple(fc.constantFrom(...PICKUPS, "comet", "seekers"), fc.nat(63), fc.nat(63));
  await fc.assert(
    fc.property(options, fc.array(spell, { minLength: 15, maxLength: 25 }), (given, spells) => {
      const { state, ship, give, run } = remix({ ...given, lastRocks: true });
      state.nextWave = state.nextUfo = state.nextRaid = 2;
      const events = [];
      for (const [gift, ...inputs] of spells) {
        if (gift === "comet") addComet(state, { x: 40, y: 100 }, ship, unheard);
        else if (gift === "seekers") addSeekers(state, { x: 700, y: 500 }, 3, unheard);
        else give(gift, inputs[0] % given.seats);
        events.push(...run(40, ...inputs));
        const bodies = [
          state.ships,
          state.rocks,
          state.foes,
          state.bullets,
          state.shots,
          state.pickups,
        ].flat();
        expect(bodies.filter(({ x, y }) => !(x >= 25 && x <= 775 && y >= 25 && y <= 575))).toEqual([]);
        expect([...state.rocks, ...state.foes].every(({ armour }) => armour > 0)).toBe(true);
        expect(state.rocks.length).toBeLessThanOrEqual(60);
      }
      const count = (type) => ofType(events, type).length;
      expect(state.lives).toBe(given.ships * given.seats + count("extra-ship") - count("life-lost"));
      expect(state.over).toBe(state.lives === 0);
      expect(count("on-target")).toBeLessThanOrEqual(count("fire"));
      for (const { seat, score } of state.ships)
        expect(score).toBe(
          events.reduce((sum, event) => sum + (event.seat === seat ? (event.points ?? 0) : 0), 0),
        );
      expect(checksum(JSON.parse(JSON.stringify(state)))).toBe(checksum(state));
    }),
    { seed: 1, numRuns: 120 },
  );
});
