import { hash } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { API, newToken, SCORES } from "../core/board-api.ts";
import { dailyChallenge, dayOf } from "../core/daily.ts";
import { ROOMS_API } from "../core/match-protocol.ts";
import { localLink, networkLinks } from "./address.ts";
import { storeRun } from "./boards/entries.ts";
import { register, rename } from "./boards/players.ts";
import { issueSeeds } from "./boards/seeds.ts";
import { startServer } from "./start.ts";
import { NOON, testArcade } from "./testing/arcade.ts";
import { catalog } from "./testing/gates.ts";
import { PAGE } from "./testing/installation.ts";
import { gatesRun, newAddress, visitor } from "./testing/visitor.ts";

const arcade = testArcade("SQLite");
const visit = (path) => arcade.visitor().call("GET", path);
const names = (page) => Array.from(page.matchAll(/<bdi>(.*?)<\/bdi>/g), ([, name]) => name);
const links = (page) =>
  Array.from(page.matchAll(/<a\s[^>]*?href="(.*?)"/g), ([, href]) => href.replaceAll("&amp;", "&"));

/** Sends a request's head just as it is written, which `fetch` would tidy. */
async function statusOf(...lines) {
  const socket = connect(new URL(arcade.url).port, "127.0.0.1");
  socket.write(`${lines.join("\r\n")}\r\n\r\n`);
  const [answer] = await once(socket, "data").finally(() => socket.destroy());
  return Number(String(answer).split(" ")[1]);
}

describe("the arcade's files", () => {
  test("a page comes compressed, and may run its own inline scripts and no others", async () => {
    const { headers, body } = await visit("/");
    expect([body, headers.get("Content-Encoding"), headers.get("Cache-Control")]).toEqual([
      PAGE,
      "gzip",
      "no-cache",
    ]);
    const scripts = async (path) =>
      (await visit(path)).headers.get("Content-Security-Policy").match(/script-src[^;]*/)[0];
    expect(await scripts("/")).toBe(`script-src 'self' 'sha256-${hash("sha256", "boot()", "base64")}'`);
    expect(await scripts("/standalone/gates.html")).toContain(hash("sha256", "alone()", "base64"));
    expect(await scripts("/scores")).toBe("script-src 'self'");
  });

  test("assets are cached for ever, but a missing one is not", async () => {
    expect((await visit("/assets/app-1a2b.js")).headers.get("Cache-Control")).toContain("immutable");
    const { status, headers } = await visit("/assets/app-0000.js");
    expect([status, headers.get("Cache-Control")]).toEqual([404, "no-cache"]);
  });

  test("nothing outside the site is served", async () => {
    for (const up of ["..", "%2e%2e", "assets/../..", "assets\\..\\.."])
      for (const slash of ["/", "%2f", "%5c"])
        expect(await statusOf(`GET /${up}${slash}private.txt HTTP/1.0`)).toBeOneOf([400, 404]);
  });

  test("/healthz says that all is well", async () => {
    expect(await visit("/healthz")).toMatchObject({ status: 200, body: { ok: true, version: "1.2.3" } });
  });

  test("a checker that names no host, or offers HTTP/2, is answered too", async () => {
    expect(await statusOf("GET /healthz HTTP/1.0")).toBe(200);
    expect(await statusOf("GET /healthz HTTP/1.1", "Host: a", "Connection: Upgrade", "Upgrade: h2c")).toBe(
      200,
    );
  });
});

describe("the scores site", () => {
  async function stored(name, score, revision = 2) {
    const { id } = await register(arcade.db, newToken(), NOON);
    await rename(arcade.db, id, name);
    const [seed] = await issueSeeds(arcade.db, id, 1, NOON);
    const contest = {
      contest: `gates/classic/${revision}`,
      game: "gates",
      board: "classic",
      day: null,
      revision,
    };
    const entry = { ...contest, digest: name, score, handicap: -score, timed: 0, level: 1, ticks: 60 };
    await storeRun(arcade.db, id, { seed, entry, file: new Uint8Array(1) }, NOON);
  }

  test("every entry links to its replay, a race and its player, with no script, and markup stays text", async () => {
    const ann = await arcade.player('<script>"Ann"');
    const { entry } = await ann.score(1230);
    for (const path of [SCORES.game("gates"), SCORES.player(ann.id)]) {
      const { body } = await visit(path);
      expect(names(body)).toEqual(["&lt;script&gt;&quot;Ann&quot;"]);
      expect(body).toContain("1,230");
      expect(body).not.toContain("<script");
      expect(links(body)).toEqual(
        expect.arrayContaining([`/#/gates/watch?entry=${entry.id}`, `/#/gates/race?entry=${entry.id}`]),
      );
    }
    expect(links((await visit(SCORES.home)).body)).toContain(SCORES.player(ann.id));
  });

  test("a long board goes on over pages of 25, and every link on the site leads somewhere", async () => {
    const all = Array.from({ length: 27 }, (_, index) => `P${index}`);
    for (const [index, name] of all.entries()) await stored(name, 900 - index);
    const first = (await visit("/scores/gates/?period=week")).body;
    const next = links(first).find((link) => link.includes("page=2"));
    const second = (await visit(next)).body;
    expect([names(first), names(second)]).toEqual([all.slice(0, 25), all.slice(25)]);
    expect([next.includes("period=week"), second.includes('rel="next"')]).toEqual([true, false]);
    for (const link of new Set(links(second)))
      expect([link, (await visit(link)).status]).toEqual([link, 200]);
  });

  test("a game's page opens on the board of its usual options, and links to its others", async () => {
    await (await arcade.player("Ann")).score(50, { options: { mode: "sprint" } });
    const usual = (await visit(SCORES.game("gates"))).body;
    const sprint = (await visit(links(usual).find((link) => link.includes("board=sprint")))).body;
    expect([names(usual), names(sprint)]).toEqual([[], ["Ann"]]);
    expect(sprint).toContain("0:00.50");
  });

  test("a board from earlier rules stays readable, apart from today's", async () => {
    await stored("Old", 900, 1);
    await stored("New", 100);
    const today = (await visit("/scores/gates")).body;
    const earlier = (await visit(links(today).find((link) => link.includes("revision=1")))).body;
    expect([names(today), names(earlier)]).toEqual([["New"], ["Old"]]);
    expect(links(earlier).filter((link) => link.includes("entry="))).toEqual([
      expect.stringContaining("/watch"),
    ]);
  });

  test("the daily board links to its replays only once it has closed", async () => {
    const { day, setup } = await dailyChallenge(catalog, dayOf(NOON));
    await (await arcade.player("Ann")).send(gatesRun(setup.seed, 30, setup), `?day=${day}`);
    const open = (await visit(SCORES.daily)).body;
    expect([names(open), open.includes("entry=")]).toEqual([["Ann"], false]);
    arcade.time = Date.parse("2027-01-07T12:00Z");
    expect(names((await visit(SCORES.daily)).body)).toEqual([]);
    expect((await visit(`${SCORES.daily}?date=2027-01-06`)).body).toContain("/watch?entry=");
  });

  test("a player who has published nothing has no page", async () => {
    expect((await visit(SCORES.player((await arcade.player("Ann")).id))).status).toBe(404);
  });

  test.each([
    ["/scores/gates", 200, "No scores yet."],
    ["/scores/plain", 200, "has no high scores"],
    ["/scores/pong", 404, "The games are gates, plain."],
    ["/scores/gates?page=2", 404, "no such page"],
    ["/scores/gates?page=-1", 400, "whole number"],
    ["/scores/gates?revision=3", 404, "no such revision"],
    ["/scores/daily?date=2027-01-07", 404, "no such daily challenge"],
  ])("%s says what there is to say", async (path, status, words) => {
    expect(await visit(path)).toMatchObject({ status, body: expect.stringContaining(words) });
  });
});

describe("running it", () => {
  const settings = (changes) => ({
    host: "127.0.0.1",
    port: 0,
    proxies: 0,
    data: join(arcade.installation.site, "..", "more"),
    ...changes,
  });

  test.each([
    [1200, "requests", "GET", "/api/none", 404],
    [240, "requests about rooms", "GET", ROOMS_API.rooms, 200],
    [120, "uploads", "POST", API.entries, 401],
    [60, "new players", "PUT", API.player, 200, { name: "Ann" }],
  ])(
    "after %i %s in a minute an address is told when to come back, and others are not",
    async (most, _, method, path, usual, body) => {
      const ask = (address) => visitor(arcade.url, newToken(), address).call(method, path, body);
      const eager = newAddress();
      for (let sent = 0; sent < most; sent++) expect((await ask(eager)).status).toBe(usual);
      const { status, headers } = await ask(eager);
      expect([status, Number(headers.get("Retry-After")) > 0]).toEqual([429, true]);
      expect((await ask(newAddress())).status).toBe(usual);
    },
  );

  test("WebSockets count against their address too, and one to no path is turned away", async () => {
    const upgrade = (path, address) =>
      statusOf(
        `GET ${path} HTTP/1.1`,
        `X-Forwarded-For: ${address}`,
        "Host: a",
        "Connection: Upgrade",
        "Upgrade: websocket",
        "Sec-WebSocket-Version: 13",
        `Sec-WebSocket-Key: ${Buffer.alloc(16).toString("base64")}`,
      );
    const eager = newAddress();
    for (let sent = 0; sent < 1200; sent++) expect(await upgrade("*", eager)).toBe(400);
    expect([await upgrade("/", eager), await upgrade("/", newAddress())]).toEqual([429, 101]);
  });

  test("a body that is announced as too large is refused before any of it is sent", async () => {
    expect(await statusOf(`PUT ${API.player} HTTP/1.0`, "Content-Length: 1025")).toBe(413);
  });

  test("one address sends four runs at a time, so it cannot fill the queue", async () => {
    const ann = await arcade.player("Ann");
    const headers = { Authorization: `Bearer ${ann.token}`, "X-Forwarded-For": ann.address };
    const slow = Array.from({ length: 5 }, () =>
      request(arcade.url + API.entries, { method: "POST", headers }),
    );
    const statuses = slow.map(async (one) => (await once(one, "response"))[0].statusCode);
    for (const one of slow) one.flushHeaders();
    expect(await Promise.race(statuses)).toBe(429);
    expect((await (await arcade.player("Bob")).score(10)).entry.score).toBe(10);
    for (const one of slow) one.end();
    expect((await Promise.all(statuses)).filter((status) => status === 422)).toHaveLength(4);
    expect((await ann.score(10)).entry.score).toBe(10);
  });

  test("a request under way when the server is stopped still gets its answer", async () => {
    const server = await startServer(arcade.installation, settings(), { log() {} });
    const headers = { Authorization: `Bearer ${newToken()}`, Expect: "100-continue" };
    const slow = request(server.url + API.player, { method: "PUT", headers });
    await once(slow, "continue");
    const stopped = server.stop();
    await expect(fetch(server.url)).rejects.toThrow();
    const [response] = await once(slow.end('{"name":"Ann"}'), "response");
    expect(response.statusCode).toBe(200);
    await stopped;
  });

  test("a database that cannot be used is one clear line, without its password", async () => {
    const nowhere = `postgres://ann:secret@/scores?host=${encodeURIComponent(arcade.installation.site)}`;
    await expect(startServer(arcade.installation, settings({ databaseUrl: nowhere }))).rejects.toThrow(
      /^Cannot use the database at DATABASE_URL: No such file or directory\.$/,
    );
    await expect(startServer(arcade.installation, settings({ databaseUrl: "scores.db" }))).rejects.toThrow(
      "DATABASE_URL must look like postgres://",
    );
  });

  test("only a server on every address has links for the local network", () => {
    expect([localLink("0.0.0.0", 80), localLink("::1", 80)]).toEqual([
      "http://127.0.0.1:80",
      "http://[::1]:80",
    ]);
    expect(networkLinks("127.0.0.1", 80)).toEqual([]);
    expect(networkLinks("0.0.0.0", 80)).not.toContain("http://127.0.0.1:80");
  });
});
