import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { game as orbitclash } from "../games/orbitclash/index.ts";
import { Relay } from "../server/rooms/relay.ts";
import { seeded, whole } from "./random.ts";
import { DELAY_TICKS, Rollback, WINDOW_TICKS } from "./rollback.ts";
import { readSetup } from "./rules.ts";
import { checksum } from "./state.ts";
import { Timeline } from "./timeline.ts";

/** A game that forgets nothing. It beeps every 7 ticks, and bangs when a seat's input rises. */
const echo = {
  revision: () => 1,
  start: ({ seats }) => ({ tick: 0, hash: 0, last: Array.from({ length: seats }, () => 0) }),
  step(state, inputs, emit) {
    if (++state.tick % 7 === 0) emit({ type: "beep" });
    for (const [seat, input] of inputs.entries()) {
      if (input > state.last[seat]) emit({ type: "bang", seat });
      state.hash = Math.imul(state.hash ^ input, 16_777_619) + seat;
    }
    state.last = [...inputs];
  },
  standing: () => ({ scores: [], over: false }),
};

function screen(rules, setup, seat) {
  const heard = [];
  const rollback = new Rollback(new Timeline(rules, setup), seat, () => {});
  const step = (input = 0) => rollback.step(input, (event) => heard.push(event));
  return { rollback, heard, step, count: (type) => heard.filter((event) => event.type === type).length };
}

const lone = (seat = 0) => screen(echo, { seed: 0, seats: 2, options: {} }, seat);
const times = (count, act) => Array.from({ length: count }, (_, index) => act(index));

/** One way of a connection, which is late but keeps its order. Nothing gets through during an outage. */
function wire(random, { delay, jitter, outages }) {
  const queue = [];
  return {
    put: (now, deliver) => queue.push({ due: now + delay + whole(random, 0, jitter), deliver }),
    run(now) {
      if (outages.some(([from, length]) => now >= from && now < from + length)) return;
      while (queue[0]?.due <= now) queue.shift().deliver();
    },
  };
}

/**
 * Plays a match over the real relay. Each link is a player's, but the last, which is a spectator's. Hands
 * come off after `ticks`, so the last guesses are right and what is shown can be held to a straight run.
 */
function playOver(rules, options, links, seed, ticks) {
  const random = seeded(seed);
  const setup = { seed, seats: links.length - 1, options };
  let now = 0;
  const ends = links.map((link, index) => ({
    ...screen(rules, setup, index < setup.seats ? index : null),
    up: wire(random, link),
    down: wire(random, link),
    link,
    input: 0,
    jumped: false,
  }));
  const relay = new Relay(setup.seats, (news) => {
    for (const end of ends) end.down.put(now, () => end.rollback.receive(...news));
  });
  for (; relay.ticks < ticks + 3 * WINDOW_TICKS; now++) {
    expect(now, "The match is stuck.").toBeLessThan(10 * ticks);
    for (const [seat, end] of ends.entries()) {
      end.down.run(now);
      const frozen = end.link.freezes.some(([from, length]) => now >= from && now < from + length);
      if (whole(random, 0, 7) === 0) end.input = whole(random, 0, 31);
      if (end.rollback.tick >= ticks) end.input = 0;
      if (!frozen && end.step(end.input) === "jumped") end.jumped = true;
      const unsent = end.rollback.takeUnsent();
      if (unsent) end.up.put(now, () => relay.accept(seat, unsent[0], unsent.slice(1)));
      end.up.run(now);
    }
    relay.pass(1000 / 60);
  }
  const straight = new Timeline(rules, setup);
  const { log } = relay;
  while (straight.length < relay.ticks) straight.advance(log.splice(0, setup.seats));
  for (const end of ends) {
    end.down.run(Infinity);
    while (!end.rollback.settled) if (end.step() === "jumped") end.jumped = true;
  }
  return { ends, straight };
}

function stateAt(straight, tick) {
  const run = Timeline.open(straight.rules, straight.recording(), { trusted: true });
  while (run.length < tick) {
    run.seek(run.length);
    run.advance([]);
  }
  run.seek(tick);
  return run.state;
}

const spells = (longest) =>
  fc.array(fc.tuple(fc.nat(400), fc.integer({ min: 1, max: longest })), { maxLength: 3 });
const links = fc.array(
  fc.record({ delay: fc.nat(14), jitter: fc.nat(6), outages: spells(90), freezes: spells(90) }),
  { minLength: 3, maxLength: 5 },
);

describe("through any delays, bursts and freezes", () => {
  const remix = readSetup(orbitclash.rules, { seed: 0, options: { mode: "remix" } }).options;

  test.each([
    ["a game that forgets nothing", echo, {}, 100],
    ["OrbitClash", orbitclash.rules, remix, 20],
  ])("every screen ends where a straight run does: %s", async (_, rules, options, numRuns) => {
    const seen = { rollbacks: 0, deepest: 0, stalls: 0, jumps: 0 };
    const property = fc.property(links, fc.nat(), (given, seed) => {
      const { ends, straight } = playOver(rules, options, given, seed, 340);
      for (const { rollback, jumped } of ends) {
        expect(rollback.timeline.length).toBe(straight.length);
        expect(checksum(rollback.timeline.state)).toBe(checksum(straight.state));
        expect(rollback.timeline.tallies).toEqual(straight.tallies);
        expect(checksum(rollback.state)).toBe(checksum(stateAt(straight, rollback.tick)));
        seen.rollbacks += rollback.counts.rollbacks;
        seen.deepest = Math.max(seen.deepest, rollback.counts.deepest);
        seen.jumps += jumped;
      }
      seen.stalls += ends[0].rollback.counts.stalls;
    });
    await fc.assert(property, { seed: 7, numRuns });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
    expect(seen.deepest).toBe(WINDOW_TICKS - 1);
  });

  test("an event is heard once, however often its tick is played", async () => {
    const property = fc.property(links, fc.nat(), (given, seed) => {
      for (const { rollback, count, jumped } of playOver(echo, {}, given, seed, 340).ends) {
        const happened = Math.floor(rollback.tick / 7);
        if (jumped) expect(count("beep")).toBeLessThanOrEqual(happened);
        else expect(count("beep")).toBe(happened);
      }
    });
    await fc.assert(property, { seed: 7, numRuns: 100 });
  });
});

test("your own input shows within 3 ticks, with no word from anybody", () => {
  const { rollback, step } = lone();
  step(0);
  expect(times(3, () => (step(5), rollback.state.last[0]))).toEqual([0, 0, 5]);
});

test("a wrong guess is put right in what is shown, and what it hid is heard late", () => {
  const { rollback, step, heard } = lone();
  times(5, () => step());
  rollback.receive([0, 0, 0, 9]);
  step();
  const straight = new Timeline(echo, rollback.timeline.setup);
  times(6, (tick) => straight.advance([0, tick === 0 ? 0 : 9]));
  expect(rollback.state).toEqual(straight.state);
  expect(heard).toEqual([{ type: "bang", seat: 1 }]);
});

test("an event that a correction moves by a tick is not heard again", () => {
  const { rollback, step, count } = lone();
  times(6, (tick) => step(tick === 0 ? 0 : 1));
  expect(count("bang")).toBe(1);
  rollback.receive([0, 0, 0, 0, 0, 0, 0, 0, 1, 0]);
  step(1);
  expect([rollback.counts.rollbacks, count("bang")]).toEqual([1, 1]);
});

test("the game guesses 20 ticks and then waits, and a spectator guesses none", () => {
  const [player, spectator] = [lone(), lone(null)];
  for (const { rollback, step } of [player, spectator]) {
    rollback.receive([1, 1]);
    times(40, () => step());
  }
  expect([player.rollback.tick, spectator.rollback.tick]).toEqual([1 + 20, 1]);
  expect(spectator.rollback.takeUnsent()).toBeUndefined();
});

test("inputs that a dead connection swallowed are sent again", () => {
  const { rollback, step } = lone();
  times(2, () => step(4));
  expect(rollback.takeUnsent()).toEqual([0, ...times(2 + DELAY_TICKS, () => 4)]);
  rollback.receive([4, 0]);
  rollback.unsend();
  expect(rollback.takeUnsent()).toEqual([1, 4, 4, 4]);
});

test("the side that is ahead slows by up to 1%, and one far behind hurries", () => {
  const speedWith = (waiting) => {
    const { rollback } = lone();
    times(100, () => rollback.receive([], waiting));
    return rollback.speed;
  };
  expect([speedWith([0, 0]), speedWith([15, 0]), speedWith([0, 1])]).toEqual([1, 0.99, 1]);
  expect(speedWith([0, 15])).toBeGreaterThan(1.1);
});
