import { expect, test } from "vitest";
import { openReplay, readReplay, replayOf, writeReplay } from "./replay.ts";
import { readSetup } from "./rules.ts";
import { first } from "./testing/walker.ts";
import { Timeline } from "./timeline.ts";

const timeline = new Timeline(first, readSetup(first, { seed: 5 }));
while (timeline.tick < 10) timeline.advance([1]);
const replay = replayOf(timeline, ["Ada"]);

const rewritten = async (changes) => readReplay(await writeReplay({ ...replay, ...changes }));

test("a replay a tick longer than 12 hours is refused", async () => {
  await expect(rewritten({ ticks: 12 * 60 * 60 * 60 + 1 })).rejects.toThrow("the limit is 12 hours");
});

test.each([9, 11])("a replay of 10 inputs that claims %i ticks is refused", async (ticks) => {
  await expect(rewritten({ ticks })).rejects.toThrow("its inputs do not match its length");
});

test("a replay with an option that its game does not allow cannot be watched", () => {
  const setup = { ...replay.setup, options: { mode: "flying" } };
  expect(() => openReplay(first, { ...replay, setup })).toThrow("mode must be one of classic");
});
