import type { Server as HttpServer, IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout } from "node:timers/promises";
import { matchMaker, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { MATCH_LIMITS } from "../../core/match-protocol.ts";
import { Refusal } from "../../core/refusal.ts";
import { localLink, networkLinks } from "../address.ts";
import { rateLimit } from "../rates.ts";
import type { Services } from "../services.ts";
import type { Settings } from "../settings.ts";
import { Shares } from "../shares.ts";
import { MatchRoom, type RoomServices } from "./match-room.ts";
import { ROOM_KINDS } from "./routes.ts";

/** With Redis gone, closing the rooms would wait for ever. */
const STOP_MS = 5000;
const ADDRESS = /^[\w.:[\]-]+(\/[\w-]+)*$/;

/** Serves rooms on an HTTP server's port. Colyseus keeps its rooms in a module, so a process has one set. */
export async function openRooms(
  http: HttpServer,
  { host, proxies, redisUrl, publicAddress }: Settings,
  { catalog, log, now }: Omit<Services, "db">,
): Promise<AsyncDisposable> {
  if (publicAddress && !ADDRESS.test(publicAddress))
    throw new Refusal("PUBLIC_ADDRESS must look like HOST, HOST:PORT or HOST/PATH, with no scheme.");
  const ownAddress = (): string => {
    const { port } = http.address() as AddressInfo;
    return new URL(networkLinks(host, port)[0] ?? localLink(host, port)).host;
  };
  const services: RoomServices = {
    catalog,
    log,
    now,
    publicAddress: () => publicAddress ?? (redisUrl && ownAddress()),
    openers: new Shares(MATCH_LIMITS.roomsPerAddress),
  };

  const report = (...words: unknown[]): void => log("rooms", { message: words.join(" ").split("\n")[0] });
  const ignore = (): void => {};
  const shared = redisUrl ? await (await import("./redis.ts")).shareThrough(redisUrl) : {};
  const limitConnections = rateLimit(MATCH_LIMITS.perMinute.connections, proxies);
  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: MATCH_LIMITS.messageBytes,
    verifyClient: ({ req }: { req: IncomingMessage }, decide: (allowed: boolean, status: number) => void) =>
      void limitConnections(req).then(
        // Colyseus would end the process on an address that is no path.
        () => decide(req.url?.startsWith("/") ?? false, 400),
        () => decide(false, 429),
      ),
  });
  const colyseus = new Server({
    ...shared,
    transport: transport.attachToServer(http),
    gracefullyShutdown: false,
    logger: { error: report, warn: report, info: ignore, debug: ignore, trace: ignore },
  });
  colyseus.define(ROOM_KINDS.hosted, MatchRoom, { services, quick: false } as never);
  colyseus.define(ROOM_KINDS.quick, MatchRoom, { services, quick: true } as never).filterBy(["game"]);
  await matchMaker.accept();

  return {
    [Symbol.asyncDispose]: () =>
      Promise.race([colyseus.gracefullyShutdown(false), setTimeout(STOP_MS, undefined, { ref: false })]),
  };
}
