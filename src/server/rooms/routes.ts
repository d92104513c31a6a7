// The way into a room. Colyseus's own routes are left out, so that these share the server's limits and errors.
import { matchMaker } from "@colyseus/core";
import { type Context, Hono } from "hono";
import {
  type Arrival,
  ArrivalSchema,
  MATCH_LIMITS,
  ROOMS_API,
  tidyCode,
  type Venue,
} from "../../core/match-protocol.ts";
import { reason } from "../../core/refusal.ts";
import { networkLinks } from "../address.ts";
import { bodyJson } from "../body.ts";
import { Denial } from "../denial.ts";
import { rateLimit } from "../rates.ts";
import type { OnNode, Services } from "../services.ts";
import type { Settings } from "../settings.ts";
import { admit } from "./admission.ts";
import { NO_ROOMS_FREE } from "./match-room.ts";

export const ROOM_KINDS = { hosted: "hosted", quick: "quick" } as const;

const LOOPBACK = /^(::1|(::ffff:)?127\..*)$/;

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
    place: (arrival: Arrival) => Promise<matchMaker.ISeatReservation>,
  ): Promise<Response> {
    const arrival = await bodyJson(c.env.incoming, ArrivalSchema);
    await admit(catalog, arrival);
    const reservation = await place(arrival).catch((error: unknown) => {
      if (error instanceof Denial) throw error;
      // From another process, only an error's message arrives.
      throw new Denial(
        503,
        reason(error) === NO_ROOMS_FREE ? NO_ROOMS_FREE : "The room did not answer. Try again.",
      );
    });
    return c.json(reservation);
  }

  app.use(`${ROOMS_API.rooms}/*`, async (c, next) => {
    await limitRequests(c.env.incoming);
    await next();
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
