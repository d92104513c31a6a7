import { readFileSync, truncateSync } from "node:fs";
import { expect, test } from "vitest";
import { readReplay, REPLAY, writeReplay } from "../core/replay.ts";
import { terminal } from "./testing/terminal.ts";

const { run, json, file } = terminal();
const simulated = await json("simulate", "gates", "--ticks", "700", "--out", file("run.replay"));
const bytes = new Uint8Array(readFileSync(file("run.replay")));
const replay = await readReplay(bytes);
const verify = (contents) => run("verify", file("bad.replay", contents));

test("a saved simulation verifies, with the result that it printed", async () => {
  expect(await json("verify", file("run.replay"))).toEqual(simulated);
  expect(await run("verify", file("run.replay"))).toContain("run.replay verifies.");
});

test("a replay that is cut short anywhere is refused", async () => {
  for (const length of [4, 12, 13, bytes.length >> 1, bytes.length - 1])
    await expect(verify(bytes.subarray(0, length))).rejects.toThrow("bad.replay: This replay is cut short.");
});

test("a replay with an altered byte is refused", async () => {
  await expect(verify(bytes.with(40, bytes[40] ^ 1))).rejects.toThrow("its checksum does not match");
});

test("a replay that was rewritten with a better score, or other inputs, is refused", async () => {
  const result = { ...replay.result, scores: [9990] };
  await expect(verify(await writeReplay({ ...replay, result }))).rejects.toThrow("does not verify");
  await expect(verify(await writeReplay({ ...replay, inputs: replay.inputs.with(9, 0) }))).rejects.toThrow(
    "does not verify",
  );
});

test("an oversized file is refused", async () => {
  truncateSync(file("huge.replay", bytes), REPLAY.maxBytes + 1);
  await expect(run("verify", file("huge.replay"))).rejects.toThrow("the limit for replays is 32 MB");
});

test("a file that is no replay, or is one of another game or release, is refused", async () => {
  await expect(verify("")).rejects.toThrow("This is not a Five Quarters replay.");
  await expect(verify("\x89PNG and so on")).rejects.toThrow("This is not a Five Quarters replay.");
  await expect(verify(await writeReplay({ ...replay, game: "pong" }))).rejects.toThrow(
    'There is no game "pong"',
  );
  await expect(verify(await writeReplay({ ...replay, revision: 1 }))).rejects.toThrow("earlier rules");
  await expect(verify(bytes.with(4, 2))).rejects.toThrow("newer release");
});

test("a file that cannot be read or written is named", async () => {
  await expect(run("verify", file("absent"))).rejects.toThrow("absent: No such file or directory.");
  await expect(run("simulate", "gates", "--ticks", "1", "--out", file("absent/run.replay"))).rejects.toThrow(
    "run.replay: No such file or directory.",
  );
});
