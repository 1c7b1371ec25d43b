import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { expect, test } from "./app.js";

const cell = (app, row, column) => app.page.getByLabel(`Row ${row}, column ${column}`, { exact: true });
const tally = (app) => app.page.locator(".tally button");

async function exportedRows(app) {
  await app.press("Words");
  const file = await app.download(app.button("Export"));
  await app.press("Done");
  return file.trim().split("\r\n").slice(1);
}

test.beforeEach(({ app }) => app.open("hangman"));

test("every case gives as many words in the page as it should", async ({ app }) => {
  const cases = JSON.parse(await readFile("tests/cases/word-lists.json", "utf8"));
  await app.press("Words", "New list");
  for (const { input, rows, stderr_names: named } of cases.filter((it) => !it.ambiguous)) {
    await app.field("Paste a word").fill("");
    await expect(tally(app)).toHaveCount(0);
    await app.field("Paste a word").fill(input);
    if (named) await expect(app.dialog.getByRole("alert")).toContainText(named);
    else await expect(tally(app).first()).toHaveText(new RegExp(`^${rows.length} words?$`));
  }
});

test("wrong guesses are corrected in the grid, which stays masked until asked", async ({ app }) => {
  await app.press("Words", "New list");
  await app.field("Paste a word").fill("Pets\tSounds\npurrs\tcat\nbarks\tdog\nhoots\t123\nPurrs\tCat");
  await expect(cell(app, 2, 1)).toHaveCSS("-webkit-text-security", "disc");
  await app.field("Show the words").check();
  await app.dialog.getByRole("combobox").first().selectOption("hint");
  await app.dialog.getByRole("combobox").nth(1).selectOption("word");
  await app.field("Row 1 is a word").uncheck();
  await expect(tally(app)).toHaveText(["2 words", "1 row left out", "1 repeat", "1 row cannot be played"]);
  await app.press("1 row cannot be played");
  await expect(app.page.locator(".grid tbody")).toHaveText([/no letters/]);
  await cell(app, 4, 2).fill("owl");
  await app.press("Add a row");
  for (const text of ["slow, green", "turtle"]) {
    await app.page.keyboard.type(text);
    await app.page.keyboard.press("Tab");
  }
  await app.press("Remove row 3", "Save and play");
  expect(await exportedRows(app)).toEqual([/^"cat","purrs"/, /^"owl","hoots"/, /^"turtle","slow, green"/].map(expect.stringMatching));
  await app.press("Words", "Edit");
  await expect(cell(app, 1, 1)).toHaveCSS("-webkit-text-security", "disc");
});

test("saving leaves the round alone, and an abandoned edit is marked and can be discarded", async ({ app, page }) => {
  await app.addList("Week 1", "cat");
  await app.press("C", "Words", "Edit");
  await cell(app, 1, 1).fill("dog");
  await app.press("Close");
  await page.reload();
  await app.press("Words", "Edit");
  await expect(app.dialog).toContainText("Unsaved changes");
  await expect(cell(app, 1, 1)).toHaveValue("dog");
  await app.press("Discard them");
  await expect(cell(app, 1, 1)).toHaveValue("cat");
  await page.getByText("Paste more").first().click();
  await app.field("Paste more").fill("hen - it clucks");
  await app.press("Add these", "Save");
  await app.expectMask("c__");
  expect(await exportedRows(app)).toHaveLength(2);
});

test("an export comes back with its name and language", async ({ app }) => {
  await app.dropFile("x.csv", "word,hint,category,list name,list language\r\nniño,,,Año 2,es");
  await expect(app.field("Name of the list")).toHaveValue("Año 2");
  await app.press("Save and play", "Ñ");
  await app.expectMask("__ñ_");
});

test("the single file opens a workbook, with a choice of sheet", async ({ app }) => {
  app.url = pathToFileURL(resolve("dist/parlour.html")).href;
  await app.open("hangman");
  await app.dropFile("words.xlsx", await readFile("tests/fixtures/words.xlsx"));
  await expect(tally(app)).toHaveText(["2 words", "1 title left out", "1 header left out"]);
  await app.field("Sheet").selectOption({ label: "Food" });
  await expect(cell(app, 1, 1)).toHaveValue("bread");
});

test("a second person plays from a link, and loses nothing by it", async ({ app, stranger: pupil }) => {
  await app.addList("Homework", "zebra");
  await app.press("Words");
  const link = await app.copied("Copy a link");
  await pupil.open("hangman");
  await pupil.addList("Mine", "cat");
  await pupil.page.goto(link.slice(0, -9));
  await expect(pupil.toast).toContainText("cut short");
  await pupil.page.goto(link);
  await pupil.expectMask("_____");
  expect(pupil.page.url() + (await pupil.page.content())).not.toMatch(/zebra|\?list=/);
  await pupil.press("Z");
  await pupil.page.reload();
  await pupil.press("Keep this list", "Words");
  await expect(pupil.field("List")).toContainText("MineHomework");
  await pupil.expectMask("z____");
});
