// See scripts/level-files.ts. Vite's own types cover `*.txt`.
declare module "*.breach" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
