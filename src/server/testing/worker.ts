import { judgeWith } from "../boards/judge.ts";
import { catalog } from "./gates.ts";

export { close, query } from "../database/sqlite-thread.ts";
export const judge = judgeWith(catalog);
