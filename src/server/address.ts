// Where the server listens, and the links that lead to it.
import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { Refusal } from "../core/refusal.ts";
import { systemReason } from "./system-reason.ts";

export const HEALTH_PATH = "/healthz";
/** What the health check calls us, so that we can tell our own arcade from whatever else holds a port. */
export const SERVICE = "five-quarters";
const HEALTH_TIMEOUT_MS = 2000;

const LOOPBACK_OF_ANY = new Map([
  ["0.0.0.0", "127.0.0.1"],
  ["::", "::1"],
]);

const link = (host: string, port: number): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

/** For a browser on this machine. */
export const localLink = (host: string, port: number): string =>
  link(LOOPBACK_OF_ANY.get(host) ?? host, port);

/** For other machines, when the server listens on every address. */
export function networkLinks(host: string, port: number): string[] {
  if (!LOOPBACK_OF_ANY.has(host)) return [];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => link(address, port));
}

export class PortTaken extends Refusal {}

/** Gives the port. A taken one is never swapped for another, as saved games belong to the page's address. */
export async function listen(server: Server, host: string, port: number): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE")
      throw new PortTaken(
        `Port ${port} is already in use. Stop what is using it, or choose another with --port.`,
      );
    throw new Refusal(`Cannot listen on ${host}, port ${port}: ${systemReason(error)}`);
  }
}

export async function isArcade(url: string): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(HEALTH_TIMEOUT_MS);
    const response = await fetch(url + HEALTH_PATH, { signal, redirect: "error" });
    return ((await response.json()) as { service?: unknown }).service === SERVICE;
  } catch {
    return false;
  }
}
