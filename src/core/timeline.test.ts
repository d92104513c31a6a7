import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openReplay, readReplay, replayOf, inputsOnly, verify, writeReplay } from "./replay.ts";
import { readSetup } from "./rules.ts";
import { checksum } from "./state.ts";
import { first, second } from "./testing/walker.ts";
import { Timeline } from "./timeline.ts";

function walked(rules, inputs) {
  const timeline = new Timeline(rules, readSetup(rules, { seed: 5 }));
  for (const input of inputs) timeline.advance([input]);
  return timeline;
}

const pattern = (ticks) => Array.from({ length: ticks }, (_, tick) => (tick % 7 < 3 ? 0xffff_ffff : 0));
const facts = (timeline) => [checksum(timeline.state), timeline.tallies, timeline.tick];

test("seeking anywhere, in any order, gives the state and figures that playing there did", async () => {
  const inputs = pattern(950);
  const timeline = walked(first, inputs);
  await fc.assert(
    fc.property(fc.oneof(fc.nat(950), fc.constantFrom(0, 299, 300, 301, 900, 950)), (tick) => {
      timeline.seek(tick);
      expect(facts(timeline)).toEqual(facts(walked(first, inputs.slice(0, tick))));
    }),
    { seed: 1 },
  );
  expect(timeline.marks.map(({ tick }) => tick)).toEqual([400, 800]);
});

test("rewinding and playing on is the same as never having played what was rewound", async () => {
  await fc.assert(
    fc.property(
      fc.oneof(fc.nat(900), fc.constantFrom(300, 399, 400)),
      fc.integer({ min: 1, max: 400 }),
      (back, more) => {
        const timeline = walked(first, pattern(900));
        timeline.seek(back);
        for (let tick = 0; tick < more; tick++) timeline.advance([1]);
        expect(timeline.recording()).toEqual(
          walked(first, [...pattern(back), ...Array(more).fill(1)]).recording(),
        );
      },
    ),
    { seed: 2, numRuns: 50 },
  );
});

test("an event counts for its own seat, or for all if it has none", () => {
  const timeline = new Timeline(first, readSetup(first, { seed: 1, seats: 2 }));
  while (timeline.tick < 400) timeline.advance([1, 1]);
  expect(timeline.tallies).toEqual([{ stride: 400, "level-clear": 1 }, { "level-clear": 1 }]);
});

describe("a replay file", () => {
  const replay = replayOf(walked(first, pattern(1000)), ["Zoë <b>"]);

  test("comes back as it was written, and verifies", async () => {
    const read = await readReplay(await writeReplay(replay));
    expect(read).toEqual(replay);
    expect(verify(first, read).standing.over).toBe(true);
  });

  test("is refused with any one byte changed, or cut short anywhere", async () => {
    const file = await writeReplay(replay);
    for (let at = 0; at < file.length; at++) {
      await expect(readReplay(file.with(at, file[at] ^ 1))).rejects.toMatchObject({ name: "Refusal" });
      await expect(readReplay(file.slice(0, at))).rejects.toMatchObject({ name: "Refusal" });
    }
  });

  test("that claims a better score, or has other inputs, does not verify", () => {
    expect(() => verify(first, { ...replay, result: { ...replay.result, scores: [99_999] } })).toThrow(
      "does not verify",
    );
    expect(() => verify(first, { ...replay, inputs: replay.inputs.with(10, 1) })).toThrow("does not verify");
  });

  test("plays from its inputs alone, whatever its keyframes say", () => {
    const forged = replay.keyframes.map((keyframe) => ({
      ...keyframe,
      state: keyframe.state.replace(/"far":\d+/, '"far":99999'),
    }));
    const timeline = openReplay(first, { ...replay, keyframes: forged, end: forged.at(-1) });
    timeline.seek(1000);
    expect(timeline.standing.scores).toEqual(replay.result.scores);
  });

  test("that is small but unpacks hugely is stopped at the limit", async () => {
    const file = await writeReplay({ ...replay, inputs: new Uint32Array(2 ** 21) });
    expect(file.length).toBeLessThan(2 ** 16);
    await expect(readReplay(file, { maxInflatedBytes: 2 ** 20 })).rejects.toThrow(
      "unpacks to more than 1 MB",
    );
  });
});

describe("after the rules change", () => {
  const old = walked(first, pattern(950));
  const replay = replayOf(old, ["Ada"]);

  test("an old replay is put back on its keyframes as it plays, and keeps its result and marks", () => {
    const timeline = openReplay(second, replay);
    expect(timeline.outdated).toBe(true);
    while (timeline.forward()) {
      if (timeline.tick % 300 === 0)
        expect(timeline.standing.scores).toEqual(replay.keyframes[timeline.tick / 300].scores);
    }
    expect(timeline.standing.scores).toEqual(replay.result.scores);
    expect(timeline.marks).toEqual(replay.marks);
  });

  test("an old saved game goes on from its last state under the new rules, and can be stored again", () => {
    const timeline = Timeline.open(second, replay, { trusted: true });
    timeline.seek(950);
    for (let tick = 0; tick < 50; tick++) timeline.advance([0]);
    expect(timeline.standing.scores[0]).toBeGreaterThanOrEqual(replay.result.scores[0] + 2 * 50);
    const again = Timeline.open(second, timeline.recording(), { trusted: true });
    again.seek(1000);
    expect(again.standing).toEqual(timeline.standing);
    expect(again.outdated).toBe(true);
  });

  test("an old replay cannot be verified, nor played if it has only inputs, and a newer one asks for an update", () => {
    expect(() => verify(second, replay)).toThrow("earlier rules");
    expect(() => openReplay(second, inputsOnly(replay))).toThrow("earlier rules");
    expect(() => openReplay(first, replayOf(walked(second, [0]), []))).toThrow("newer release");
  });

  test("an old state is checked as untrusted", () => {
    const keyframes = replay.keyframes.map((keyframe) => ({ ...keyframe, state: '{"far":"<script>"}' }));
    expect(() => openReplay(second, { ...replay, keyframes })).toThrow("damaged");
  });
});
