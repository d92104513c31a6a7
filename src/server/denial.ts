import type { ContentfulStatusCode } from "hono/utils/http-status";
import * as v from "valibot";
import { Refusal } from "../core/refusal.ts";

/** A refusal with its HTTP status. Any other refusal is a 400. */
export class Denial extends Refusal {
  readonly status: ContentfulStatusCode;
  readonly retryAfterSeconds: number | undefined;

  constructor(status: ContentfulStatusCode, message: string, retryAfterSeconds?: number) {
    super(message);
    this.status = status;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

export function notFound(thing: string): never {
  throw new Denial(404, `There is no such ${thing}.`);
}

/** Part of a request, checked. */
export function checked<Value>(schema: v.GenericSchema<unknown, Value>, given: unknown): Value {
  const { success, output, issues } = v.safeParse(schema, given, { abortEarly: true });
  if (!success) throw new Denial(400, issues[0].message);
  return output;
}
