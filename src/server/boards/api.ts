// The routes that core/board-api.ts describes.
import { type Context, Hono } from "hono";
import * as v from "valibot";
import {
  API,
  BOARD_LIMITS,
  type Entry,
  Naming,
  type Player,
  type Receipt,
  SeedRequest,
  Token,
} from "../../core/board-api.ts";
import { revisionOf } from "../../core/rules.ts";
import { bodyBytes, bodyJson } from "../body.ts";
import { clientAddress } from "../client-address.ts";
import { Denial, notFound } from "../denial.ts";
import { readCount, readPage, readPeriod } from "../query.ts";
import { rateLimit } from "../rates.ts";
import type { OnNode, Services } from "../services.ts";
import { Shares } from "../shares.ts";
import { viewOf } from "./charts.ts";
import { boardContest, type Chart, chartOf, dailyContest } from "./contest.ts";
import { entriesOf, entryWithId, removeEntry, replayFile, storeRun } from "./entries.ts";
import { type Judges, JUDGING } from "./judges.ts";
import { boardNamed, gameNamed } from "./lookup.ts";
import { playerWithToken, register, removePlayer, rename, unknownPlayer } from "./players.ts";
import { issueSeeds } from "./seeds.ts";

type Call = Context<OnNode>;

function tokenOf(c: Call): string {
  const token = /^Bearer (.*)$/i.exec(c.req.header("Authorization") ?? "")?.[1];
  if (!v.is(Token, token)) throw new Denial(401, "This needs a player's token.");
  return token;
}

export function boardRoutes(
  { catalog, db, log, now }: Services,
  judges: Judges,
  proxies: number,
): Hono<OnNode> {
  const limitUploads = rateLimit(BOARD_LIMITS.perMinute.uploads, proxies);
  const limitNewPlayers = rateLimit(BOARD_LIMITS.perMinute.newPlayers, proxies);
  const uploading = new Shares(JUDGING.perAddress);

  async function caller(c: Call): Promise<Player> {
    const player = await playerWithToken(db, tokenOf(c));
    if (!player) throw unknownPlayer();
    return player;
  }

  async function callerOrNew(c: Call): Promise<Player> {
    const known = await playerWithToken(db, tokenOf(c));
    if (known) return known;
    await limitNewPlayers(c.env.incoming);
    return register(db, tokenOf(c), now());
  }

  async function view(c: Call, chart: Chart): Promise<Response> {
    const player = c.req.header("Authorization") ? await playerWithToken(db, tokenOf(c)) : undefined;
    return c.json(await viewOf(db, chart, player?.id, now()));
  }

  const entryOf = async (id: string): Promise<Entry> =>
    (await entryWithId(db, id, now())) ?? notFound("entry");

  async function upload(c: Call): Promise<Response> {
    await limitUploads(c.env.incoming);
    const player = await caller(c);
    if (player.name === null) throw new Denial(403, "Choose a name before publishing a run.");
    using turn = uploading.take(clientAddress(c.env.incoming, proxies));
    if (!turn) throw new Denial(429, "That is too many runs at once.", JUDGING.retryAfterSeconds);
    const day = c.req.query("day");
    const file = await bodyBytes(c.env.incoming, BOARD_LIMITS.runBytes);
    // Its time is when it came, however long it then waits to be checked.
    const arrived = now();
    const run = await judges.judge(file, day === undefined ? null : readCount("day", day));
    const { id, fresh } = await storeRun(db, player.id, run, arrived);
    const { contest, score } = run.entry;
    if (fresh) log("entry", { id, player: player.id, contest, score });
    const board = await viewOf(db, chartOf(contest, "all", arrived), player.id, arrived);
    return c.json({ entry: await entryOf(id), board } satisfies Receipt, fresh ? 201 : 200);
  }

  return new Hono<OnNode>()
    .get(API.player, async (c) => c.json(await caller(c)))
    .put(API.player, async (c) => {
      const { name } = await bodyJson(c.env.incoming, Naming);
      return c.json(await rename(db, (await callerOrNew(c)).id, name));
    })
    .delete(API.player, async (c) => {
      await removePlayer(db, (await caller(c)).id, now());
      return c.body(null, 204);
    })
    .get(API.ownEntries, async (c) =>
      c.json(await entriesOf(db, (await caller(c)).id, readPage(c.req.query("page")), now())),
    )
    .post(API.seeds, async (c) => {
      const { count } = await bodyJson(c.env.incoming, SeedRequest);
      return c.json({ seeds: await issueSeeds(db, (await callerOrNew(c)).id, count, now()) });
    })
    .post(API.entries, upload)
    .get(API.entry(":id"), async (c) => c.json(await entryOf(c.req.param("id"))))
    .delete(API.entry(":id"), async (c) => {
      const player = await caller(c);
      const entry = await entryOf(c.req.param("id"));
      if (entry.player !== player.id) throw new Denial(403, "This entry is another player's.");
      await removeEntry(db, entry, now());
      return c.body(null, 204);
    })
    .get(API.replay(":id"), async (c) => {
      const { id, hidden } = await entryOf(c.req.param("id"));
      if (hidden) throw new Denial(403, "The daily challenge's replays are hidden until it closes.");
      const file = (await replayFile(db, id)) ?? notFound("entry");
      return c.body(new Uint8Array(file), 200, { "Content-Type": "application/octet-stream" });
    })
    .get(API.board(":game", ":board"), async (c) => {
      const game = await gameNamed(catalog, c.req.param("game"));
      const board = boardNamed(game, c.req.param("board"));
      const contest = boardContest(game.rules.id, board.id, revisionOf(game.rules, board));
      return view(c, chartOf(contest, readPeriod(c.req.query("period")), now()));
    })
    .get(API.daily(":day"), (c) =>
      view(c, chartOf(dailyContest(readCount("day", c.req.param("day"))), "all", now())),
    )
    .all("/api/*", () => notFound("request"));
}
