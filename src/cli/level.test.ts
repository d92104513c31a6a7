import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { terminal } from "./testing/terminal.ts";

const { run, file } = terminal();
const COURSE = "game: gates\nformat: 1\nname: Zoë’s\nauthor:\nlives: 2\n\n#...\n..#.\n";

test("a level goes to binary and back unchanged, whatever the case of the extensions", async () => {
  await run("level", "convert", file("a.txt", COURSE), file("b.GATES"));
  expect(readFileSync(file("b.GATES"), "latin1")).toMatch(/^GATE\0/);
  expect(await run("level", "check", file("b.GATES"))).toBe('"Zoë’s" is a playable gates course.');
  await run("level", "convert", file("b.GATES"), file("c.Txt"));
  expect(readFileSync(file("c.Txt"), "utf8")).toBe(COURSE);
});

test("an unknown extension lists the known ones, and nothing is written", async () => {
  await expect(run("level", "convert", file("a.txt", COURSE), file("d.png"))).rejects.toThrow(
    ".txt or .gates",
  );
  expect(existsSync(file("d.png"))).toBe(false);
});

test("an unplayable level fails its check, with the place, but still converts", async () => {
  const draft = file("draft.txt", COURSE.replaceAll("#", "."));
  await expect(run("level", "check", draft)).rejects.toThrow(
    "Line 7, column 1: A row needs a gate. (and 1 more)",
  );
  expect(await run("level", "convert", draft, file("draft.gates"))).toContain("It cannot be played yet.");
  await expect(run("level", "check", file("draft.gates"))).rejects.toThrow(
    "Row 1, column 1: A row needs a gate.",
  );
});
