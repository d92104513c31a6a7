// What the suites measure. Each thing is made when it is first wanted, and once.
import { execFileSync, execSync, spawn } from "node:child_process";
import { existsSync, mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { bundlePage } from "../../e2e/support/bundle.ts";
import { inProject } from "../../scripts/build/common.ts";
import { seconds } from "../../src/core/time.ts";
import { launch, WARM_UP_SECONDS } from "./browser.ts";
import { recordRuns } from "./runs.ts";

const ENGINES = inProject("bench/engines");
/** Progress goes to the error stream, so that the output is only tables. */
const ASIDE = { stdio: ["ignore", 2, 2] };
const BARE_PAGE = `document.body.style = "margin: 0; overflow: hidden; background: black";`;

export class Subjects {
  #stack = new AsyncDisposableStack();
  #made = new Map();
  #dist;
  scratch = this.#stack.use(mkdtempDisposableSync(join(tmpdir(), "five-quarters-bench-"))).path;

  /** Without a `dist` folder, the arcade is built afresh. */
  constructor(games, dist) {
    this.games = games;
    this.#dist = dist;
  }

  browser() {
    return this.#once("browser", async () => this.#stack.use(await launch()));
  }

  /** The address of a page that runs one module of bench/. */
  page(module) {
    const file = join(this.scratch, `${module.replace("/", "-")}.html`);
    return this.#once(module, () => bundlePage(file, `import "/bench/${module}.ts"; ${BARE_PAGE}`));
  }

  engine(name) {
    if (!existsSync(join(ENGINES, "node_modules"))) execSync("npm ci", { cwd: ENGINES, ...ASIDE });
    return this.page(`engines/${name}`);
  }

  /** Each game's busiest moments, with the address of a page that reaches them as it finishes warming up. */
  async busiest() {
    const page = await this.page("pages/busiest");
    const moments = this.games.map(async (game) => {
      const { busiest } = await import(`../../src/games/${game.rules.id}/busiest.ts`);
      return busiest.map((moment) => {
        const run = { ...moment, game: game.rules.id, ticks: moment.ticks - seconds(WARM_UP_SECONDS) };
        return {
          label: `${game.about.title}: ${moment.name}`,
          url: `${page}?${encodeURIComponent(JSON.stringify(run))}`,
        };
      });
    });
    return (await Promise.all(moments)).flat();
  }

  /** For each game and mode, a short and a long run by aces. */
  runs() {
    return this.#once("runs", () => this.games.flatMap(recordRuns));
  }

  built(...path) {
    if (!this.#dist) execFileSync(process.execPath, [inProject("scripts/build.ts")], ASIDE);
    return join((this.#dist ??= inProject("dist")), ...path);
  }

  /** The address of the built site, on the real server. */
  site() {
    return this.#once("site", async () => {
      const words = ["--no-open", "--port", "0", "--data", join(this.scratch, "data")];
      const server = spawn(process.execPath, [this.built("node/five-quarters.js"), ...words], {
        stdio: ["ignore", "pipe", 2],
        env: { ...process.env, DATABASE_URL: "", REDIS_URL: "" },
      });
      this.#stack.use(server);
      for await (const line of createInterface(server.stdout)) {
        const [address] = /http:\/\/[^\s/]+/.exec(line) ?? [];
        server.stdout.resume();
        if (address) return address;
      }
      throw new Error("The server did not start.");
    });
  }

  [Symbol.asyncDispose]() {
    return this.#stack.disposeAsync();
  }

  #once(key, make) {
    return this.#made.getOrInsertComputed(key, make);
  }
}
