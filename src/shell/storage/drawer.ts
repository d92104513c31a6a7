import { signal } from "@preact/signals";
import * as v from "valibot";
import { cannotSave, PREFIX, setAside } from "./trouble.ts";

const VERSION = 1;

/**
 * Small things of one kind, by key, in localStorage: there at once, and safe even as the page closes.
 * Each has an entry to itself, so that a damaged one spoils nothing else and two tabs do not collide.
 */
export class Drawer<Value> {
  readonly name: string;
  readonly schema: v.GenericSchema<unknown, Value>;
  readonly #prefix: string;
  readonly #values = signal<ReadonlyMap<string, Value>>(new Map());

  constructor(name: string, schema: v.GenericSchema<unknown, Value>) {
    this.name = name;
    this.schema = schema;
    this.#prefix = `${PREFIX}/${name}/`;
    this.#load();
    // A page that Back brings out of the browser’s cache has missed the storage events.
    addEventListener("pageshow", ({ persisted }) => persisted && this.#load());
    addEventListener("storage", ({ key }) => {
      if (key === null || key.startsWith(this.#prefix)) this.#load();
    });
  }

  /** Reading it in a component or an effect subscribes to changes, here or in another tab. */
  get all(): ReadonlyMap<string, Value> {
    return this.#values.value;
  }

  get(key: string): Value | undefined {
    return this.all.get(key);
  }

  /** With `undefined`, removes it. False if the change will last only until the page closes. */
  set(key: string, value: Value | undefined): boolean {
    const values = new Map(this.#values.peek());
    if (value === undefined) values.delete(key);
    else values.set(key, value);
    this.#values.value = values;
    try {
      const name = this.#prefix + key;
      const old = localStorage.getItem(name);
      if (old !== null && !this.#parse(old))
        localStorage.setItem(`${PREFIX}/set-aside/${Date.now()}/${this.name}/${key}`, old);
      if (value === undefined) localStorage.removeItem(name);
      else localStorage.setItem(name, JSON.stringify({ version: VERSION, value }));
      return true;
    } catch {
      cannotSave();
      return false;
    }
  }

  #parse(text: string): { value: Value } | undefined {
    try {
      const { version, value } = JSON.parse(text) as { version: unknown; value: unknown };
      const { success, output } = v.safeParse(this.schema, value);
      return success && version === VERSION ? { value: output } : undefined;
    } catch {
      return undefined;
    }
  }

  #load(): void {
    const values = new Map<string, Value>();
    try {
      for (const name of Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix))) {
        const stored = this.#parse(localStorage.getItem(name) ?? "");
        if (stored) values.set(name.slice(this.#prefix.length), stored.value);
        else setAside();
      }
    } catch {
      cannotSave();
    }
    this.#values.value = values;
  }
}

/** Works without a secure context, unlike crypto.randomUUID. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36).padStart(7, "0")).join(
    "",
  );
