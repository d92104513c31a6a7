import { createStore, promisifyRequest } from "idb-keyval";
import { PREFIX } from "./trouble.ts";

const store = createStore(PREFIX, "runs");

export const request = promisifyRequest;

/** Every key that starts with `prefix`. */
export const under = (prefix: string, from = ""): IDBKeyRange =>
  IDBKeyRange.bound(prefix + from, `${prefix}\uffff`);

export const read = async <Value>(work: (objects: IDBObjectStore) => Promise<Value>): Promise<Value> =>
  store("readonly", work);

/** All of `work` is stored, or none of it. It may wait only on the store's own requests. */
export const write = async <Value>(
  work: (objects: IDBObjectStore) => Promise<Value> | Value,
): Promise<Value> =>
  store("readwrite", async (objects) => {
    const attempt = Promise.try(() => work(objects)).catch((error: unknown) => {
      objects.transaction.abort();
      throw error;
    });
    const [value] = await Promise.all([attempt, request(objects.transaction)]);
    return value;
  });
