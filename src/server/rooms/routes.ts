// The way into a room. Colyseus's own routes are left out, so that these share the server's limits and errors.
import { setTimeout } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { type Context, Hono } from "hono";
import { ArrivalSchema, MATCH_LIMITS, ROOMS_API, tidyCode, type Venue } from "../../core/match-protocol.ts";
import { reason } from "../../core/refusal.ts";
import { networkLinks } from "../address.ts";
import { bodyJson } from "../body.ts";
import { clientAddress } from "../client-address.ts";
import { Denial } from "../denial.ts";
import { rateLimit } from "../rates.ts";
import type { OnNode, Services } from "../services.ts";
import type { Settings } from "../settings.ts";
import { admit } from "./admission.ts";
import { NO_ROOM, type Opening } from "./match-room.ts";

export const ROOM_KINDS = { hosted: "hosted", quick: "quick" } as const;

/** While Redis is away, its commands wait for as long as it takes. */
const ANSWER_MS = 10_000;
const LOOPBACK = /^(::1|(::ffff:)?127\..*)$/;

const noAnswer = (): Denial => new Denial(503, "The room did not answer. Try again.");

function noSuchRoom(): never {
  throw new Denial(404, "There is no room with that code. It may have closed.");
}

const findRoom = async (code: string): Promise<{ roomId: string; metadata?: { game: string } }> =>
  (await matchMaker.getRoomById(tidyCode(code))) ?? noSuchRoom();

export function roomRoutes({ catalog }: Services, { host, proxies }: Settings): Hono<OnNode> {
  const app = new Hono<OnNode>();
  const limitRequests = rateLimit(MATCH_LIMITS.perMinute.requests, proxies);
  const limitNewRooms = rateLimit(MATCH_LIMITS.perMinute.newRooms, proxies);

  async function reserve(
    c: Context<OnNode>,
    place: (arrival: Opening) => Promise<matchMaker.ISeatReservation>,
  ): Promise<Response> {
    const arrival = await bodyJson(c.env.incoming, ArrivalSchema);
    await admit(catalog, arrival);
    const opener = clientAddress(c.env.incoming, proxies);
    const reservation = await place({ ...arrival, opener }).catch((error: unknown) => {
      if (error instanceof Denial) throw error;
      // From another process, only an error's message arrives.
      const words = reason(error);
      if (words === NO_ROOM.share) throw new Denial(429, words);
      throw words === NO_ROOM.full ? new Denial(503, words) : noAnswer();
    });
    return c.json(reservation);
  }

  app.use(`${ROOMS_API.rooms}/*`, async (c, next) => {
    await limitRequests(c.env.incoming);
    const late = await Promise.race([next().then(() => false), setTimeout(ANSWER_MS, true, { ref: false })]);
    if (late) throw noAnswer();
  });
  app.get(ROOMS_API.rooms, (c) => {
    const { socket } = c.env.incoming;
    const local = proxies === 0 && LOOPBACK.test(socket.remoteAddress ?? "");
    return c.json({ network: (local && networkLinks(host, socket.localPort!)[0]) || null } satisfies Venue);
  });
  app.post(ROOMS_API.rooms, async (c) => {
    await limitNewRooms(c.env.incoming);
    return reserve(c, (arrival) => matchMaker.create(ROOM_KINDS.hosted, arrival));
  });
  app.post(ROOMS_API.quick, async (c) => {
    await limitNewRooms(c.env.incoming);
    return reserve(c, (arrival) =>
      matchMaker.joinOrCreate(ROOM_KINDS.quick, { ...arrival, wantsSeat: true }),
    );
  });
  app.get(ROOMS_API.room(":code"), async (c) => {
    const { metadata } = await findRoom(c.req.param("code")!);
    return c.json({ game: metadata?.game });
  });
  app.post(ROOMS_API.room(":code"), (c) =>
    reserve(c, async (arrival) =>
      matchMaker.joinById((await findRoom(c.req.param("code")!)).roomId, arrival),
    ),
  );
  return app;
}
