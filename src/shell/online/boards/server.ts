// Requests to the server that sent this page. See core/board-api.ts.
import * as v from "valibot";
import { API, BoardView, Entry, Failure, SERVER_HEADER } from "../../../core/board-api.ts";
import type { Bytes } from "../../../core/container.ts";
import { Refusal } from "../../../core/refusal.ts";
import { readReplay, type Replay } from "../../../core/replay.ts";
import { identities } from "./identities.ts";
import { hasServer } from "./presence.ts";

/** A run may queue at the server, and then takes a while to check. */
const PATIENCE_MS = { usual: 15_000, upload: 90_000 } as const;
const UNAVAILABLE = 503;

export const NO_SERVER = "This site has no leaderboard server, so your scores stay in this browser.";

/** A request that failed. With no answer of the server's own, its status is 503. */
export class Setback extends Refusal {
  readonly status: number;
  readonly waitMs: number;

  constructor(message = "The server cannot be reached.", status = UNAVAILABLE, waitMs = 0) {
    super(message);
    this.status = status;
    this.waitMs = waitMs;
  }
}

export const failedWith = (error: unknown, ...statuses: number[]): error is Setback =>
  error instanceof Setback && statuses.includes(error.status);

function unreachable(): never {
  throw new Setback();
}

/**
 * Our server is at the root of its host, and sends a header of its own. Looking for that
 * spares a static host a request that would fail, and a token that is none of its business.
 */
async function isOurs(): Promise<boolean> {
  if (new URL(".", location.href).pathname !== "/") return false;
  const signal = AbortSignal.timeout(PATIENCE_MS.usual);
  const page = await fetch(location.pathname, { method: "HEAD", cache: "no-store", signal }).catch(
    unreachable,
  );
  return page.ok ? page.headers.has(SERVER_HEADER) : unreachable();
}

export async function findServer(): Promise<void> {
  if (hasServer.peek() === undefined) hasServer.value = await isOurs();
  if (!hasServer.peek()) throw new Setback(NO_SERVER);
}

interface Call {
  method?: "GET" | "POST" | "PUT" | "DELETE";
  token?: string | undefined;
  json?: object;
  file?: Bytes;
}

const parsed = <Value>(schema: v.GenericSchema<unknown, Value>, bytes: Bytes): Value => {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), new TextDecoder().decode(bytes));
  // A proxy's error page, or a network's sign-in page, is not our server's word.
  return json.success ? json.output : unreachable();
};

export async function call(path: string, { method = "GET", token, json, file }: Call = {}): Promise<Bytes> {
  await findServer();
  const response = await fetch(path, {
    method,
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: file ?? (json ? JSON.stringify(json) : null),
    signal: AbortSignal.timeout(file ? PATIENCE_MS.upload : PATIENCE_MS.usual),
  }).catch(unreachable);
  const body = await response.bytes().catch(unreachable);
  if (response.ok) return body;
  const waitMs = 1000 * (Number(response.headers.get("Retry-After")) || 0);
  throw new Setback(parsed(Failure, body).error, response.status, waitMs);
}

export const callFor = async <Value>(
  schema: v.GenericSchema<unknown, Value>,
  path: string,
  how?: Call,
): Promise<Value> => parsed(schema, await call(path, how));

/** A board as one profile sees it. */
export const fetchBoard = (path: string, profile: string): Promise<BoardView> =>
  callFor(BoardView, path, { token: identities.get(profile)?.token });

export async function fetchReplay(entry: string): Promise<Replay> {
  const id = encodeURIComponent(entry);
  const { name } = await callFor(Entry, API.entry(id));
  return { ...(await readReplay(await call(API.replay(id)))), names: [name] };
}
