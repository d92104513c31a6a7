// The package as its users get it, away from the checkout.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { controlFrames, expect, hurry, onScreen, test } from "./arcade.ts";

const run = (command, cwd) => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" }).trim();

async function freePort() {
  await using probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  return probe.address().port;
}

const SOURCES = {
  // dist/ is already built, and the server of the other tests is reading it.
  "a tarball": (folder) =>
    join(folder, run(`npm pack --silent --ignore-scripts --pack-destination "${folder}"`).split("\n").at(-1)),
  "a git URL": () => `git+${pathToFileURL(process.cwd()).href}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name} in an empty folder, the commands work and a game plays @slow`, async ({
    page,
  }) => {
    test.setTimeout(600_000);
    using stack = new DisposableStack();
    const folder = stack.use(mkdtempDisposableSync(join(tmpdir(), "five-quarters-install-"))).path;
    writeFileSync(join(folder, "package.json"), "{}");
    run(`npm install "${source(folder)}"`, folder);

    const result = JSON.parse(
      run("npx --no five-quarters simulate vazbreak --bot ace --levels 1 --out run.replay --json", folder),
    );
    expect(result.scores).toEqual([4100]);
    expect(JSON.parse(run("npx --no five-quarters verify run.replay --json", folder))).toEqual(result);
    expect(run("npx --no -- breach-editor --help", folder)).toContain("breach-editor");

    const home = join(folder, "node_modules", "five-quarters");
    const { bin } = JSON.parse(readFileSync(join(home, "package.json"), "utf8"));
    const url = `http://127.0.0.1:${await freePort()}`;
    stack.use(
      spawn(process.execPath, [
        join(home, bin["five-quarters"]),
        "--no-open",
        "--port",
        new URL(url).port,
        "--data",
        join(folder, "data"),
      ]),
    );
    await expect(async () => expect((await fetch(`${url}/healthz`)).ok).toBe(true)).toPass();
    for (const path of ["editor.html", "scores/vazpac", "standalone/breach.html"])
      expect((await fetch(`${url}/${path}`)).status, path).toBe(200);

    await controlFrames(page);
    await page.goto(`${url}/?debug#/vazpac/play?seed=1`);
    await onScreen(page, "play");
    await page.keyboard.down("ArrowLeft");
    expect((await hurry(page, 10)).standing.scores[0]).toBeGreaterThan(0);
  });
}
