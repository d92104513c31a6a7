import { expect, test } from "vitest";
import { seconds } from "../../core/time.ts";
import { Relay } from "./relay.ts";

const ones = (count) => Array.from({ length: count }, () => 1);

test("a silent seat is waited for for one second", () => {
  const relay = new Relay(2, () => {});
  expect(relay.pass(5000)).toBe(false);
  relay.accept(0, 0, [3]);
  expect([relay.pass(999), relay.log]).toEqual([false, []]);
  expect([relay.pass(1), relay.log]).toEqual([true, [3, 0]]);
});

test("with everybody away the match stands still, and nothing that was sent is lost", () => {
  const relay = new Relay(2, () => {});
  relay.accept(0, 0, [3, 4]);
  relay.excuse(0);
  relay.excuse(1);
  relay.pass(60_000);
  expect(relay.log).toEqual([3, 0, 4, 0]);
});

test("a seat runs at most 32 ticks ahead, and cannot leave a gap", () => {
  const relay = new Relay(2, () => {});
  relay.accept(0, 0, ones(1000));
  relay.accept(1, 5, ones(3));
  relay.excuse(1);
  expect(relay.log).toEqual(ones(32).flatMap(() => [1, 0]));
});

test("a match stops at 90 minutes", () => {
  const relay = new Relay(1, () => {});
  for (let tick = 0; tick < seconds(91 * 60); tick += 25) relay.accept(0, tick, ones(25));
  expect(relay.ticks).toBe(seconds(90 * 60));
  expect(relay.log.every((input) => input === 1)).toBe(true);
});
