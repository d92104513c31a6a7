// The unspent seeds of each token. They are in a database of their own, where a transaction gives a seed
// to one tab only and never queues behind the saving of a run.
import { createStore, update } from "idb-keyval";
import * as v from "valibot";
import { Count } from "../../../core/replay.ts";
import { PREFIX } from "../../storage/trouble.ts";

const Hand = v.object({ version: v.literal(1), seeds: v.array(v.object({ seed: Count, expires: Count })) });
type Seeds = v.InferOutput<typeof Hand>["seeds"];

const store = createStore(`${PREFIX}/seeds`, "hands");

/** Gives the seeds as they were before the change, oldest first. */
export async function changeHand(token: string, change: (seeds: Seeds) => Seeds): Promise<Seeds> {
  let seeds: Seeds = [];
  const rewrite = (stored: unknown): v.InferOutput<typeof Hand> => {
    if (v.is(Hand, stored)) seeds = stored.seeds.filter(({ expires }) => expires > Date.now());
    return { version: 1, seeds: change(seeds) };
  };
  await update(token, rewrite, store);
  return seeds;
}
