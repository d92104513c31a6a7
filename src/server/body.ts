// Reading requests. Hono's bodyLimit stalls the connection of a request that is refused before it is read.
import type { IncomingMessage } from "node:http";
import type * as v from "valibot";
import { BOARD_LIMITS } from "../core/board-api.ts";
import type { Bytes } from "../core/container.ts";
import { checked, Denial } from "./denial.ts";

export async function bodyBytes(request: IncomingMessage, limit: number): Promise<Bytes> {
  const checkSize = (bytes: number): void => {
    if (bytes > limit) throw new Denial(413, `This is too large: the limit is ${limit / 1024} kB.`);
  };
  checkSize(Number(request.headers["content-length"] ?? 0));
  const chunks: Bytes[] = [];
  let size = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Bytes>) {
      size += chunk.length;
      if (size > limit) break;
      chunks.push(chunk);
    }
  } catch {
    throw new Denial(408, "The request was cut short.");
  }
  checkSize(size);
  return new Uint8Array(Buffer.concat(chunks));
}

export async function bodyJson<Value>(
  request: IncomingMessage,
  schema: v.GenericSchema<unknown, Value>,
): Promise<Value> {
  const body = new Response(await bodyBytes(request, BOARD_LIMITS.jsonBytes));
  const json: unknown = await body.json().catch(() => {
    throw new Denial(400, "The body must be JSON.");
  });
  return checked(schema, json);
}
