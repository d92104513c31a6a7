import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { arcade, button, expect, fingers, onScreen, open, test, until } from "./arcade.ts";

test.use({ viewport: { width: 1200, height: 720 } });

async function openEditor(page, path) {
  await page.goto(`/editor.html?debug#/${path}`);
  await page.locator(".sheet").waitFor();
}

const press = async (page, ...names) => {
  for (const name of names) await button(page, name).click();
};

/** Finds the middles of cells in the window. */
async function cellFinder(page) {
  const box = await page.locator(".grid").boundingBox();
  const [, , columns, rows] = (await page.locator(".grid svg").getAttribute("viewBox")).split(" ");
  return ([column, row]) => ({
    x: box.x + ((column + 0.5) * box.width) / columns,
    y: box.y + ((row + 0.5) * box.height) / rows,
  });
}

async function drag(page, from, to = from) {
  const [start, end] = [from, to].map(await cellFinder(page));
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
}

/** The text of each stored level, oldest first. */
const stored = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("five-quarters/levels/"))
      .map((key) => JSON.parse(localStorage[key]).value)
      .sort((a, b) => a.updated - b.updated)
      .map(({ text }) => text),
  );

const gridOf = (text) => text.split("\n\n")[1].replaceAll("\n", "");
const count = (text, char) => text.split(char).length - 1;
const blocksStored = async (page) => (await stored(page)).map((text) => count(gridOf(text), "c"));
const notice = (page, text) => expect(page.locator(".notices")).toContainText(text);

async function drop(page, bytes) {
  await page.evaluate((base64) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], "LEVEL.BREACH"));
    dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  }, Buffer.from(bytes).toString("base64"));
}

async function shareLink(page) {
  await press(page, "Share");
  return page.getByRole("textbox", { name: "The link" }).inputValue();
}

const builtIn = () => readFileSync(new URL("../src/games/breach/levels/11-cat.breach", import.meta.url));

test("a level is drawn, undone, tested and saved by mouse alone, and its file plays in the game", async ({
  page,
}) => {
  await openEditor(page, "breach");
  await press(page, "Four-way", "Line");
  await drag(page, [3, 3], [7, 3]);
  await press(page, "Hard pink block");
  await drag(page, [3, 5], [7, 5]);
  await press(page, "Undo", "Name: Untitled level", "O", "k", "Done");
  await expect(page.locator(".summary")).toHaveText(/A bot clears it in \d:\d\d/);

  await press(page, "Test");
  await until(page, ({ screen, tick }) => screen === "test" && tick > 5);
  await page.mouse.click(600, 300, { button: "right" });
  await expect(button(page, "Line")).toHaveAttribute("aria-pressed", "true");

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save", "Level file (.breach)"),
  ]);
  expect(download.suggestedFilename()).toBe("ok.breach");
  const file = await download.path();
  await page.evaluate(() => localStorage.clear());

  await open(page, "breach/levels");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open a file")]);
  await chooser.setFiles(file);
  await notice(page, "“Ok” is in My levels.");
  // A test that had been recorded would be listed here.
  await expect(page.getByText("Played lately")).toHaveCount(0);
  await press(page, "Play");
  const { state } = await onScreen(page, "play");
  const layout = JSON.stringify(state).match(/"cells":"(.*?)"/)[1];
  expect([count(layout, "c"), layout.replaceAll(/[.c]/g, "")]).toEqual([20, ""]);

  await drop(page, builtIn());
  await notice(page, "“Cat” is in My levels.");
});

for (const [game, tile, row] of [
  ["vazbreak", "Bomb", ".*****........."],
  ["vazpac", "Wall", "######..................#"],
]) {
  test(`a ${game} level plays from its link, and can then be kept`, async ({ page }) => {
    await openEditor(page, game);
    await press(page, tile);
    await drag(page, [1, 3], [5, 3]);
    const [text] = await stored(page);
    expect(text).toContain(`\n${row}\n`);
    const link = await shareLink(page);
    await page.evaluate(() => localStorage.clear());

    await page.goto(link.replace("#", "?debug#"));
    const { state } = await until(page, ({ screen, tick }) => screen === "play" && tick > 0);
    expect(JSON.stringify(state)).toContain(gridOf(text));
    await page.keyboard.press("Escape");
    await press(page, "Quit", "Save and leave", "My levels", "Keep");
    expect(await stored(page)).toEqual([text]);
  });
}

test("a bad file or code gets a clear message, and the draft is untouched", async ({ page }) => {
  await openEditor(page, "breach");
  await drag(page, [3, 3], [5, 3]);
  const [before, address] = [await stored(page), page.url()];
  const file = builtIn();
  for (const [bytes, message] of [
    [file.subarray(0, 40), "This level is cut short."],
    [Uint8Array.from(file).with(30, file[30] ^ 1), "its checksum does not match"],
    [Buffer.concat([file, Buffer.alloc(100_000)]), "This file is too large"],
    [Uint8Array.from(file).with(4, 99), "from a newer release"],
  ]) {
    await drop(page, bytes);
    await notice(page, message);
  }
  await page.goto("/editor.html?debug#/breach/open?code=eJwr");
  await notice(page, "This level code is damaged");
  await expect(page).toHaveURL(address);
  expect(await stored(page)).toEqual(before);
  await press(page, "Undo");
  expect(await blocksStored(page)).toEqual([0]);
});

test("a draft survives closing, a second tab, and a shared level opened over it", async ({
  page,
  context,
}) => {
  await openEditor(page, "breach");
  await drag(page, [3, 3], [5, 3]);
  const link = await shareLink(page);

  const other = await context.newPage();
  await openEditor(other, "breach");
  await drag(other, [3, 5], [4, 5]);
  await other.close();
  await press(page, "Back");
  await drag(page, [3, 7]);
  expect(await blocksStored(page)).toEqual([6]);

  await page.goto(`/editor.html?debug#/breach/open?${link.split("?")[1]}`);
  await expect.poll(() => blocksStored(page)).toEqual([6, 3]);

  const [draft] = await stored(page);
  await drop(page, `\uFEFF${draft.replace("name:", "name: <b>Windows</b>").replaceAll("\n", " \r\n")}`);
  await expect(button(page, "Name: <b>Windows</b>")).toBeVisible();
  await press(page, "Open", "Paste a link or code");
  await page.getByRole("textbox").fill(link.replaceAll(/.{20}/g, "$& \n"));
  await press(page, "Open");
  await expect.poll(() => blocksStored(page)).toEqual([6, 6, 3]);
});

test("shortcuts go by the letter on the key, and problems point at their cells", async ({ page }) => {
  await openEditor(page, "breach");
  await press(page, "Multiball");
  await drag(page, [3, 4]);
  await page.getByRole("button", { name: "An item needs a block" }).click();
  await expect(page.locator(".status")).toContainText("Column 4, row 5 · An item needs a block");
  await page.keyboard.press("t");
  await notice(page, "It cannot be played yet.");
  expect((await arcade(page)).screen).not.toBe("test");

  // On a French keyboard, Z is where W is on an American one.
  await page.dispatchEvent("body", "keydown", { key: "z", code: "KeyW", ctrlKey: true });
  await expect(page.locator(".summary")).toHaveText("1 problem");
  await press(page, "Soft cyan block");
  await drag(page, [3, 3], [4, 3]);
  for (const key of ["Control+a", "ArrowDown", "Control+c", "ArrowDown", "Control+v"])
    await page.keyboard.press(key);
  expect(await blocksStored(page)).toEqual([4]);

  await page.keyboard.press("t");
  await onScreen(page, "test");
  await page.keyboard.press("p");
  await press(page, "Back to the editor");
  await expect(button(page, "Cut")).toBeEnabled();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("one finger paints, and two zoom without painting", async ({ page }) => {
    await openEditor(page, "breach");
    const touch = await fingers(page);
    let at = await cellFinder(page);
    await touch("touchStart", at([2, 6]));
    await touch("touchStart", at([2, 6]), at([6, 6]));
    await touch("touchMove", at([1, 6]), at([11, 6]));
    await touch("touchEnd");
    expect((await page.locator(".sheet").boundingBox()).width).toBeGreaterThan(700);
    at = await cellFinder(page);
    await touch("touchStart", at([3, 6]));
    await touch("touchMove", at([5, 6]));
    await touch("touchEnd");
    const [text] = await stored(page);
    expect([count(gridOf(text), "c"), text.split("\n\n")[1].split("\n")[6].indexOf("c.c.c")]).toEqual([3, 6]);
  });
});

test("at every size, targets are 44 px, nothing is cut off, and axe finds nothing", async ({ page }) => {
  await openEditor(page, "breach");
  await drop(page, builtIn());
  await expect(button(page, "Name: Cat")).toBeVisible();
  await press(page, "Select");
  for (const [width, height] of [
    [1920, 1080],
    [844, 390],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    const misfits = await page.locator("button:visible, input:visible").evaluateAll((all) =>
      all.flatMap((each) => {
        const box = each.getBoundingClientRect();
        const fits = Math.min(box.width, box.height) >= 44 && box.left >= 0 && box.right <= innerWidth;
        return fits ? [] : [each.ariaLabel ?? each.textContent];
      }),
    );
    expect(misfits).toEqual([]);
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    expect((await axe.analyze()).violations).toEqual([]);
  }
});
