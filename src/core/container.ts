// The wrapping that replay files and exports share. See docs/formats.md.
import { Refusal } from "./refusal.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

export interface FileKind {
  /** Four ASCII characters. */
  magic: string;
  version: number;
  /** For messages: "replay". */
  noun: string;
  maxBytes: number;
  maxInflatedBytes: number;
}

/** Magic, version, body length and body checksum. */
const HEAD_BYTES = 13;

/** 32-bit FNV-1a. It finds damage; it is no defence against forgery. */
export function byteChecksum(bytes: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}

export const hasMagic = (bytes: Uint8Array, magic: string): boolean =>
  String.fromCharCode(...bytes.subarray(0, magic.length)) === magic;

const megabytes = (bytes: number): string => `${Number((bytes / 2 ** 20).toFixed(2))} MB`;

export function checkSize(kind: FileKind, size: number): void {
  if (size > kind.maxBytes)
    throw new Refusal(`This file is too large: the limit for ${kind.noun}s is ${megabytes(kind.maxBytes)}.`);
}

export const deflate = (parts: BlobPart[]): Promise<Bytes> =>
  new Response(new Blob(parts).stream().pipeThrough(new CompressionStream("deflate"))).bytes();

/** Stops as soon as the output passes `limit`, so a small bomb costs next to nothing. */
export async function inflate(bytes: Bytes, limit: number, noun: string): Promise<Bytes> {
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts: Bytes[] = [];
  for (let size = 0; ;) {
    const { value } = await reader.read().catch(() => {
      throw new Refusal(`This ${noun} is damaged: it cannot be unpacked.`);
    });
    if (!value) return new Blob(parts).bytes();
    size += value.length;
    if (size > limit) {
      await reader.cancel();
      throw new Refusal(`This ${noun} is too large: it unpacks to more than ${megabytes(limit)}.`);
    }
    parts.push(value);
  }
}

/** A file that holds some JSON and then raw bytes. */
export async function pack(kind: FileKind, json: unknown, raw: BlobPart[]): Promise<Bytes> {
  const body = await deflate([JSON.stringify(json), "\n", ...raw]);
  const file = new Uint8Array(HEAD_BYTES + body.length);
  const head = new DataView(file.buffer);
  file.set(new TextEncoder().encode(kind.magic));
  head.setUint8(4, kind.version);
  head.setUint32(5, body.length, true);
  head.setUint32(9, byteChecksum(body), true);
  file.set(body, HEAD_BYTES);
  return file;
}

export async function unpack(kind: FileKind, file: Bytes): Promise<{ json: unknown; raw: Bytes }> {
  const { noun } = kind;
  checkSize(kind, file.length);
  if (!hasMagic(file, kind.magic)) throw new Refusal(`This is not a Five Quarters ${noun}.`);
  if (file.length < HEAD_BYTES) throw new Refusal(`This ${noun} is cut short.`);
  const head = new DataView(file.buffer, file.byteOffset);
  const version = head.getUint8(4);
  if (version > kind.version)
    throw new Refusal(`This ${noun} is from a newer release (format ${version}). Update to open it.`);
  const body = file.subarray(HEAD_BYTES);
  if (body.length < head.getUint32(5, true)) throw new Refusal(`This ${noun} is cut short.`);
  if (
    version === 0 ||
    body.length > head.getUint32(5, true) ||
    byteChecksum(body) !== head.getUint32(9, true)
  ) {
    throw new Refusal(`This ${noun} is damaged: its checksum does not match.`);
  }

  const whole = await inflate(body, kind.maxInflatedBytes, noun);
  const end = whole.indexOf(0x0a);
  try {
    return {
      json: JSON.parse(new TextDecoder().decode(whole.subarray(0, Math.max(0, end)))),
      raw: whole.subarray(end + 1),
    };
  } catch {
    throw new Refusal(`This ${noun} is damaged: its contents cannot be read.`);
  }
}
