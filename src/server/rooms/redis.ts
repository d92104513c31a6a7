// What lets several processes share their rooms.
import { matchMaker, type ServerOptions } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import { Refusal } from "../../core/refusal.ts";
import { systemReason } from "../system-reason.ts";

const CONNECT_MS = 5000;

async function check(url: string): Promise<void> {
  const address = URL.parse(url);
  if (!address || !/^rediss?:$/.test(address.protocol))
    throw new Refusal("REDIS_URL must look like redis://HOST:PORT.");
  const probe = new Redis(url, {
    retryStrategy: () => null,
    connectTimeout: CONNECT_MS,
    commandTimeout: CONNECT_MS,
  });
  const failed = new Promise<never>((_, reject) => probe.on("error", reject));
  try {
    await Promise.race([failed, probe.ping()]);
  } catch (error) {
    throw new Refusal(`Cannot reach Redis at ${address.host}: ${systemReason(error)}`);
  } finally {
    probe.disconnect();
  }
}

export async function shareThrough(url: string): Promise<Pick<ServerOptions, "presence" | "driver">> {
  await check(url);
  // Through an outage commands wait. If they failed, those that Colyseus does not await would end the process.
  const connect = (): Redis => new Redis(url, { maxRetriesPerRequest: null });
  const listings = connect();
  // The presence reports an outage for both.
  listings.on("error", () => {});
  // Redis may have come back empty.
  listings.on("ready", () => void matchMaker.restoreMissingRoomCaches().catch(() => {}));
  return { presence: new RedisPresence(connect()), driver: new RedisDriver(listings) };
}
