import { randomUUID } from "node:crypto";
import { Client } from "@colyseus/sdk";
import { ROOMS_API, rulesPrint } from "../../../core/match-protocol.ts";
import { visitor } from "../../testing/visitor.ts";

/** Somebody in a room, without a browser. `heard` holds every message that they have had, by type. */
export async function guest(url, rules, path = ROOMS_API.rooms, given = {}) {
  const arrival = { game: rules.id, rules: rulesPrint(rules), name: "", ticket: randomUUID(), ...given };
  const { status, body } = await visitor(url).call("POST", path, arrival);
  if (status !== 200) throw Object.assign(new Error(body.error), { status });
  const room = await new Client(url).consumeSeatReservation(body);
  room.reconnection.enabled = false;

  const heard = { room: [], start: [], ticks: [], check: [], end: [] };
  let wake = () => {};
  room.onMessage("*", (type, message) => {
    heard[type].push(message);
    wake();
  });
  const self = {
    room,
    heard,
    reservation: body,
    ticket: arrival.ticket,
    path: ROOMS_API.room(room.roomId),
    closed: new Promise((resolve) => room.onLeave(resolve)),
    send: (type, message) => room.send(type, message),
    get view() {
      return heard.room.at(-1);
    },
    /** Every input of the first match, tick by tick. */
    get log() {
      return [...heard.start[0].inputs, ...heard.ticks.flatMap(([inputs]) => inputs)];
    },
    async until(holds) {
      while (!holds(self)) await new Promise((resolve) => (wake = resolve));
      return self;
    },
    /** Settles once the server has dealt with all that this guest has sent. */
    settled: () => new Promise((resolve) => room.ping(resolve)),
  };
  return self.until(({ view }) => view);
}

/** Readies everyone, and waits for the start. */
export async function begin(...players) {
  const before = players.map(({ heard }) => heard.start.length);
  for (const player of players) player.send("ready", true);
  await Promise.all(players.map((player, i) => player.until(({ heard }) => heard.start.length > before[i])));
}
