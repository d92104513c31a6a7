import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { bytes } from "node:stream/consumers";
import type { Bytes } from "../core/container.ts";
import { Refusal } from "../core/refusal.ts";
import { systemReason } from "../server/system-reason.ts";

/** Runs `work`, and puts the file's name before whatever goes wrong. */
export async function aboutFile<Value>(path: string, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    throw new Refusal(`${path}: ${systemReason(error)}`);
  }
}

/** Reads one byte past `limit` at most: enough for a reader to tell that the file is too large. */
export const readUpTo = (path: string, limit: number): Promise<Bytes> =>
  bytes(createReadStream(path, { end: limit }));

export const save = (path: string, contents: Bytes): Promise<void> =>
  aboutFile(path, () => writeFile(path, contents));
