// What the server's worker threads run. Each export is a task that it calls by name.
import { catalog } from "../games/catalog.ts";
import { judgeWith } from "../server/boards/judge.ts";

export { close, query } from "../server/database/sqlite-thread.ts";
export const judge = judgeWith(catalog);
