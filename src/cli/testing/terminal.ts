import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, onTestFinished, vi } from "vitest";
import { scratch, testInstallation } from "../../server/testing/installation.ts";
import { arcadeCommand } from "../arcade.ts";

/** Whatever the developer's shell points at, tests keep away from it. */
const NO_SERVICES = { DATABASE_URL: "", REDIS_URL: "" };
/** It nearly halves the time that each process takes to start from source. */
const NODE_COMPILE_CACHE = join(import.meta.dirname, "..", "..", "..", "node_modules", ".cache", "compiled");

/** Runs a Node program, which is ended with the test if it has not ended by itself. */
export function launch(args, env = {}) {
  const child = spawn(process.execPath, args, {
    env: { ...process.env, NODE_COMPILE_CACHE, ...NO_SERVICES, ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (text) => (output[name] += text));
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await ended;
  });
  const printed = (pattern) =>
    vi.waitFor(() => output.stdout.match(pattern)?.[0] ?? Promise.reject(new Error(output.stderr)), 30_000);
  return { child, ended, printed };
}

/** Somewhere to type commands, with a folder of its own. */
export function terminal() {
  const { folder, remove } = scratch();
  afterAll(remove);
  const installation = testInstallation(folder);

  /** In this process, which is quick. It gives what was printed, or rejects with the refusal. An object last is its environment. */
  async function run(...args) {
    const env = typeof args.at(-1) === "object" ? args.pop() : {};
    for (const [name, value] of Object.entries({ ...NO_SERVICES, ...env })) vi.stubEnv(name, value);
    const lines = [];
    const spy = vi.spyOn(console, "log").mockImplementation((line) => lines.push(line));
    await arcadeCommand(args, installation).finally(() => {
      spy.mockRestore();
      vi.unstubAllEnvs();
    });
    return lines.join("\n");
  }

  function file(name, contents) {
    if (contents !== undefined) writeFileSync(join(folder, name), contents);
    return join(folder, name);
  }

  return {
    installation,
    file,
    run,
    json: async (...args) => JSON.parse(await run(...args, "--json")),
    /** In a process of its own. */
    start: (program, args, env) =>
      launch([join(import.meta.dirname, "entry.ts"), folder, program, ...args], env),
  };
}
