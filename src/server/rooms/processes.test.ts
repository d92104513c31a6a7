import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "vitest";
import { terminal } from "../../cli/testing/terminal.ts";
import { ROOMS_API } from "../../core/match-protocol.ts";
import { gates } from "../testing/gates.ts";
import { begin, guest } from "./testing/guest.ts";

const REDIS_URL = process.env.TEST_REDIS_URL;
const SERVER_SHUTDOWN = 4001;
const { file, start, run } = terminal();
const flags = (name) => ["--port", "0", "--no-open", "--data", file(name)];

async function serve(name, env) {
  const server = start("arcade", flags(name), env);
  return { ...server, url: await server.printed(/http:\S+/) };
}

test("a server that is stopped ends its matches and says why", async () => {
  const { url, child, ended } = await serve("alone");
  const ann = await guest(url, gates.rules);
  await begin(ann, await guest(url, gates.rules, ann.path));
  child.kill("SIGTERM");
  expect(await ann.closed).toBe(SERVER_SHUTDOWN);
  expect(ann.heard.end).toEqual([{ reason: "stopped" }]);
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});

test("a Redis that cannot be reached is one clear line, without its password", async () => {
  const spare = createServer().listen(0, "127.0.0.1");
  await once(spare, "listening");
  const host = `127.0.0.1:${spare.address().port}`;
  await once(spare.close(), "close");
  expect(await start("arcade", flags("none"), { REDIS_URL: `redis://:secret@${host}` }).ended).toEqual({
    status: 1,
    stdout: "",
    stderr: `Cannot reach Redis at ${host}: Connection refused.\n`,
  });
});

test("a malformed REDIS_URL or PUBLIC_ADDRESS is refused", async () => {
  await expect(run(...flags("none"), { REDIS_URL: "nonsense" })).rejects.toThrow("must look like redis://");
  await expect(run(...flags("none"), { PUBLIC_ADDRESS: "https://a.test" })).rejects.toThrow("no scheme");
});

test.runIf(REDIS_URL)("players on two processes meet in one room, by code and by quick match", async () => {
  const servers = await Promise.all(["one", "two"].map((name) => serve(name, { REDIS_URL })));
  const [one, two] = servers.map(({ url }) => url);

  const ann = await guest(one, gates.rules);
  const bob = await guest(two, gates.rules, ann.path);
  await begin(ann, bob);
  ann.send("inputs", [0, 1]);
  bob.send("inputs", [0, 2]);
  for (const player of [ann, bob]) expect((await player.until(({ log }) => log[0])).log).toEqual([1, 2]);

  const first = await guest(one, gates.rules, ROOMS_API.quick);
  const second = await guest(two, gates.rules, ROOMS_API.quick);
  expect(second.view).toMatchObject({ code: first.view.code, seat: 1 });
  expect([one, two]).toContain(`http://${first.reservation.publicAddress}`);

  for (const { child } of servers) child.kill("SIGTERM");
  for (const { ended } of servers) expect(await ended).toMatchObject({ status: 0, stderr: "" });
});
