import { afterTicks, button, expect, hurry, onScreen, open, until } from "../arcade.ts";

/** Scores a little in Vazteroids by spinning and firing, and pauses. Needs `controlFrames`. */
export async function playALittle(page, { seconds = 8, path = "vazteroids/play?seed=7" } = {}) {
  await open(page, path);
  await afterTicks(page, 1);
  for (const key of ["Space", "ArrowLeft"]) await page.keyboard.down(key);
  await hurry(page, seconds);
  await hurry(page, 30, ({ standing }) => standing.scores[0] > 0);
  for (const key of ["Space", "ArrowLeft"]) await page.keyboard.up(key);
  await page.keyboard.press("p");
  return until(page, ({ paused }) => paused);
}

export async function resultsListen(page) {
  const result = await onScreen(page, "results");
  await expect(button(page, "Again")).toBeFocused();
  return result;
}

/** From the pause menu. */
export async function endGame(page) {
  await button(page, "Quit").click();
  await button(page, "End game").click();
  return resultsListen(page);
}

export const grouped = (score) => score.toLocaleString("en");

export async function downloaded(page, name, path) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  await download.saveAs(path);
  return path;
}

export async function choose(page, name, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).click()]);
  await chooser.setFiles(file);
}

/** Everything that the page has stored, as JSON. */
export const storedThings = (page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("five-quarters"));
    const objects = database.transaction("runs").objectStore("runs");
    const [keys, values] = await Promise.all([done(objects.getAllKeys()), done(objects.getAll())]);
    database.close();
    return {
      local: Object.fromEntries(Object.entries(localStorage)),
      database: Object.fromEntries(keys.map((key, i) => [key, values[i]])),
    };
  });

/** Adds to what the page has stored. It is read at the next reload. */
export const store = (page, things) =>
  page.evaluate(async ({ local = {}, database = {} }) => {
    for (const [key, value] of Object.entries(local)) localStorage.setItem(key, value);
    const opening = indexedDB.open("five-quarters");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction("runs", "readwrite");
    for (const [key, value] of Object.entries(database)) transaction.objectStore("runs").put(value, key);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    opening.result.close();
  }, things);
