// What can be done with any game's state, given that it is a tree of plain JSON.

/** A deep copy. It runs every tick, and structuredClone is about ten times slower. */
export function copy<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as Value;
  const twin = { ...value };
  for (const key in twin) if (typeof twin[key] === "object") twin[key] = copy(twin[key]);
  return twin;
}

const bits = new DataView(new ArrayBuffer(8));

function stir(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return Math.imul(product ^ (product >>> 15), 0x85ebca6b) ^ (product >>> 13);
}

function hashOf(value: unknown): number {
  if (typeof value === "number" && Number.isFinite(value)) {
    bits.setFloat64(0, value + 0); // Adding 0 turns -0 into 0.
    return stir(stir(1, bits.getInt32(0)), bits.getInt32(4));
  }
  if (typeof value === "string") {
    let hash = 2;
    for (let i = 0; i < value.length; i++) hash = stir(hash, value.charCodeAt(i));
    return hash;
  }
  if (typeof value === "boolean") return value ? 3 : 4;
  if (value === null) return 5;
  if (Array.isArray(value)) {
    let hash = 6;
    for (const item of value) hash = stir(hash, hashOf(item));
    return hash;
  }
  if (typeof value === "object" && Object.getPrototypeOf(value) === Object.prototype) {
    // A sum, so that the order of keys does not matter.
    let sum = 0;
    for (const [key, item] of Object.entries(value))
      sum = (sum + stir(stir(7, hashOf(key)), hashOf(item))) | 0;
    return stir(8, sum);
  }
  throw new TypeError(
    `A state holds only what JSON keeps, not ${typeof value === "number" ? value : `this ${typeof value}`}`,
  );
}

/** 32 bits that stand for a state. Throws on NaN, Infinity and whatever else JSON would lose. */
export const checksum = (state: unknown): number => hashOf(state) >>> 0;
