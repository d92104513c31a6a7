import { expect, test } from "vitest";
import { EventSieve } from "./rollback-events.ts";

test("one player's shot is never taken for another's on the same tick", () => {
  const sieve = new EventSieve();
  sieve.predicted(10, { type: "fire", seat: 0 });
  expect([1, 0].map((seat) => sieve.confirmed(10, { type: "fire", seat }))).toEqual([true, false]);
});
