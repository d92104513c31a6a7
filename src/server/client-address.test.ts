import { expect, test } from "vitest";
import { clientAddress } from "./client-address.ts";

const from = (remoteAddress, forwarded, proxies) =>
  clientAddress({ socket: { remoteAddress }, headers: { "x-forwarded-for": forwarded } }, proxies);

test("a forwarded address is believed only from as many proxies as the operator named", () => {
  const chain = "192.0.2.1, 192.0.2.2, 192.0.2.3";
  expect([0, 1, 2].map((proxies) => from("10.0.0.1", chain, proxies))).toEqual([
    "10.0.0.1",
    "192.0.2.3",
    "192.0.2.2",
  ]);
});

test("with no usable forwarded address, the connection's own counts", () => {
  for (const forwarded of [undefined, "", "unknown"]) expect(from("10.0.0.1", forwarded, 1)).toBe("10.0.0.1");
});

test("an IPv6 network counts as one client, and IPv4 clients of an IPv6 socket as themselves", () => {
  expect(from("2001:db8::1", undefined, 0)).toBe(from("2001:db8:0:0:a:b:c:d", undefined, 0));
  expect(from("2001:db8::1", undefined, 0)).not.toBe(from("2001:db8:0:1::1", undefined, 0));
  expect(from("::ffff:192.0.2.1", undefined, 0)).toBe("192.0.2.1");
});
