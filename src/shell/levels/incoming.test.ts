import { expect, test } from "vitest";
import { levelToCode, writeLevelFile } from "../../core/level-file.ts";
import { printLevel } from "../../core/level-text.ts";
import { kitOf, kits } from "../../editor/testing/kits.ts";
import { isLevelFile, levelInFile, levelInText } from "./incoming.ts";

const formats = kits.map(({ format }) => format);

test.each(kits)(
  "a $id level can be pasted as a link, a code or text, however it was wrapped",
  async (kit) => {
    const [level] = kit.art.builtIn();
    const code = await levelToCode(kit.format, level);
    const link = `https://example.org/#/${kit.id}/play?code=${code}`;
    const wrapped = (text) => ` ${text.replace(/.{30}/g, "$& \r\n")}\n`;
    const text = printLevel(kit.format, level).replaceAll("\n", "\r\n");
    for (const pasted of [code, link, `<${link}&seed=7>`, wrapped(code), wrapped(link), text]) {
      expect(await levelInText(formats, pasted)).toMatchObject({ format: { game: kit.id }, level });
    }
  },
);

test.each([
  [" \n", /Paste a level’s link or code/],
  ["https://example.org/#/breach", /no level in it/],
  ["Hello, world!", /not a level code/],
  ["x".repeat(70_000), /too long/],
])("other text is refused in one line (%#)", async (text, message) => {
  await expect(levelInText(formats, text)).rejects.toThrow(message);
});

test("a level file is known by its contents, even when it is damaged", async () => {
  const { format, art } = kitOf("breach");
  const file = (contents) => new File([contents], "anything.bin");
  const cut = file(writeLevelFile(format, art.blank(), ".breach").slice(0, 9));
  expect(await isLevelFile(formats, cut)).toBe(true);
  await expect(levelInFile(formats, cut)).rejects.toThrow(/cut short/);
  expect(await isLevelFile(formats, file("\uFEFFGame: vazpac\r\n"))).toBe(true);
  expect(await isLevelFile(formats, file("A shopping list"))).toBe(false);
});
