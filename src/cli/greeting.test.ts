import { renderUnicodeCompact } from "uqr";
import { expect, test } from "vitest";
import { greeting } from "./greeting.ts";

const HERE = "http://127.0.0.1:25125";

test("a server that the network can reach prints its address there, and a QR code of it", () => {
  const there = "http://192.0.2.7:25125";
  const lines = greeting(HERE, [there], { data: "kept" });
  expect(lines).toContain(`On your network: ${there}\n${renderUnicodeCompact(there, { border: 2 })}`);
  expect(greeting(HERE, [], { data: "kept" })).not.toContain("network");
});

test("it says where scores are kept, but never a database's password", () => {
  expect(greeting(HERE, [], { data: "kept" })).toMatch(/kept.scores\.sqlite$/);
  expect(greeting(HERE, [], { data: "kept", databaseUrl: "postgres://ann:secret@db/scores" })).toMatch(
    /kept in the database at DATABASE_URL$/,
  );
});
