import type { IncomingMessage } from "node:http";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { clientAddress } from "./client-address.ts";
import { Denial } from "./denial.ts";

/** Counts a request against its address, and refuses it if that has had its share. */
export type RateLimit = (request: IncomingMessage) => Promise<void>;

export function rateLimit(perMinute: number, proxies: number): RateLimit {
  const limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  return async (request) => {
    await limiter.consume(clientAddress(request, proxies)).catch(({ msBeforeNext }: RateLimiterRes) => {
      throw new Denial(
        429,
        "That is too many requests. Try again in a minute.",
        Math.ceil(msBeforeNext / 1000),
      );
    });
  };
}
