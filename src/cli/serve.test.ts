import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { levelFromCode } from "../core/level-file.ts";
import { levels } from "../server/testing/gates.ts";
import { launch, terminal } from "./testing/terminal.ts";

const { file, start } = terminal();
const flags = (port) => ["--port", String(port), "--no-open", "--data", file("data")];
const LINK = /http:\S+/;

test("the arcade serves until it is stopped, and the editor opens a draft on it", async () => {
  const arcade = start("arcade", flags(0));
  const url = await arcade.printed(LINK);
  expect((await fetch(url)).status).toBe(200);

  const draft = file("draft.txt", "game: gates\nname: Draft\n....\n....");
  const editor = await start("editor", [draft, ...flags(new URL(url).port)]).ended;
  const [page, code] = editor.stdout.match(LINK)[0].split("?code=");
  expect([editor.status, page]).toEqual([0, `${url}/editor.html#/gates/open`]);
  expect((await levelFromCode([levels], code)).level).toMatchObject({
    name: "Draft",
    rows: ["....", "...."],
  });

  arcade.child.kill("SIGTERM");
  expect(await arcade.ended).toMatchObject({ status: 0, stderr: "" });
});

test("the editor serves the site itself when no arcade is running", async () => {
  const link = await start("editor", flags(0)).printed(/http:\S+#\S+/);
  expect(link).toMatch(/\/editor\.html#\/gates$/);
  expect(await (await fetch(link)).text()).toContain("The editor");
});

test("a port that something else holds is one clear line, for both commands", async () => {
  const other = createServer((_, response) => response.end("{}")).listen(0, "127.0.0.1");
  onTestFinished(() => void other.close());
  await once(other, "listening");
  const { port } = other.address();
  for (const program of ["arcade", "editor"]) {
    expect(await start(program, flags(port)).ended).toMatchObject({
      status: 1,
      stderr: `Port ${port} is already in use. Stop what is using it, or choose another with --port.\n`,
    });
  }
});

test.each(["five-quarters", "breach-editor"])("%s finds its package and prints its version", async (name) => {
  const entry = join(import.meta.dirname, "..", "entries", `${name}.ts`);
  expect((await launch([entry, "--version"]).ended).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});
