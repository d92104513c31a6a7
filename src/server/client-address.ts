import type { IncomingMessage } from "node:http";
import { isIP, isIPv6 } from "node:net";

/** One household has a whole /64, so its addresses count as one. */
function network(address: string): string {
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => "0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

/**
 * Who a request counts against. Each trusted proxy has added the address that it heard from to
 * X-Forwarded-For. Whatever stands before those is the client's own word, and is ignored.
 */
export function clientAddress({ socket, headers }: IncomingMessage, proxies: number): string {
  const forwarded =
    proxies > 0 ? String(headers["x-forwarded-for"]).split(",").at(-proxies)?.trim() : undefined;
  const address = forwarded && isIP(forwarded) ? forwarded : (socket.remoteAddress ?? "");
  const plain = address.replace(/^::ffff:(?=\d+\.)/i, "");
  return isIPv6(plain) ? network(plain) : plain;
}
