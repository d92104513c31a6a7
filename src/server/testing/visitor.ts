import { randomInt } from "node:crypto";
import { API, newToken } from "../../core/board-api.ts";
import { inputsOnly, replayOf, writeReplay } from "../../core/replay.ts";
import { readSetup } from "../../core/rules.ts";
import { simulate } from "../../core/simulate.ts";
import { gates } from "./gates.ts";

/** A run of Gates that misses its first `misses` gates, passes `score / 10`, and then loses. */
export function gatesRun(seed, score, { options = {}, seats = 1, misses = 0 } = {}) {
  const setup = readSetup(gates.rules, { seed, seats, options });
  const bot = (state) => (state.tick >= 10 * misses && state.passed < score / 10 ? state.wanted : 0);
  const bots = Array.from({ length: seats }, () => bot);
  return inputsOnly(replayOf(simulate(gates.rules, setup, bots, { ticks: Infinity }), ["Typed"]));
}

export const newAddress = () => `10.${randomInt(256)}.${randomInt(256)}.${randomInt(256)}`;

/** Somebody with a browser. A server that trusts one proxy sees each at an address of their own. */
export function visitor(url, token = newToken(), address = newAddress()) {
  async function call(method, path, sent) {
    const response = await fetch(url + path, {
      method,
      headers: { Authorization: `Bearer ${token}`, "X-Forwarded-For": address },
      ...(sent && { body: sent instanceof Uint8Array ? sent : JSON.stringify(sent) }),
    });
    const type = response.headers.get("Content-Type") ?? "";
    const body = await response[type.includes("json") ? "json" : type.includes("text") ? "text" : "bytes"]();
    return { status: response.status, headers: response.headers, body };
  }

  const seed = async () => (await call("POST", API.seeds, { count: 1 })).body.seeds[0];
  const send = async (replay, query = "") => call("POST", API.entries + query, await writeReplay(replay));
  return {
    token,
    address,
    call,
    get: async (path) => (await call("GET", path)).body,
    rename: (name) => call("PUT", API.player, { name }),
    seed,
    send,
    /** Plays and sends a ranked run, and gives the receipt. */
    score: async (score, how) => (await send(gatesRun(await seed(), score, how))).body,
  };
}

export async function player(url, name) {
  const someone = visitor(url);
  return { ...someone, id: (await someone.rename(name)).body.id };
}
