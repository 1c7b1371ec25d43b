import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { App, expect, test } from "./app.js";

const cell = (app, row, column) => app.page.getByLabel(`Row ${row}, column ${column}`, { exact: true });
const tally = (app) => app.page.locator(".tally button");

async function exportedRows(app, name) {
  await app.listMenu(name);
  const file = await app.download(app.button("Export"));
  return file.trim().split("\r\n").slice(1);
}

const exportedWords = async (app, name) => (await exportedRows(app, name)).map((row) => row.split(",")[0].replaceAll('"', ""));

async function pasteMore(app, text) {
  await app.page.getByText("Paste more").first().click();
  await app.field("Paste more").fill(text);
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

test("wrong guesses are corrected in the grid, which is masked only if asked, or while presenting", async ({ app }) => {
  await app.press("Words", "New list");
  await app.field("Paste a word").fill("Pets\tSounds\npurrs\tcat\nbarks\tdog\nhoots\t123\nPurrs\tCat");
  await expect(cell(app, 2, 1)).toHaveCSS("-webkit-text-security", "none");
  await app.field("Hide the words").check();
  await expect(cell(app, 2, 1)).toHaveCSS("-webkit-text-security", "disc");
  await app.page.locator(".grid select").first().selectOption("hint");
  await app.page.locator(".grid select").nth(1).selectOption("word");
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
  await expect(app.page.locator(".sample dd")).toHaveText(["cat", "purrs"]);
  await app.button("Remove row 3").dblclick();
  await app.press("Save and play");
  expect(await exportedRows(app)).toEqual([/^"cat","purrs"/, /^"owl","hoots"/, /^"turtle","slow, green"/].map(expect.stringMatching));
  await app.page.keyboard.press("F2");
  await app.press("Edit");
  await expect(cell(app, 1, 1)).toHaveCSS("-webkit-text-security", "disc");
});

test("saving leaves the round alone, and an abandoned edit is marked and can be discarded", async ({ app, page }) => {
  await app.addList("Week 1", "cat");
  await app.press("C");
  await app.goTo("My lists");
  await app.press("Edit");
  await cell(app, 1, 1).fill("dog");
  await app.press("Close");
  await page.reload();
  await app.press("Edit");
  await expect(app.dialog).toContainText("Unsaved changes");
  await expect(cell(app, 1, 1)).toHaveValue("dog");
  await app.press("Discard them");
  await expect(cell(app, 1, 1)).toHaveValue("cat");
  await pasteMore(app, "New Year\nEaster\nDiwali");
  await app.press("Add these");
  await app.field("Row 3 is a word").uncheck();
  await app.field("Paste more").fill("hen - it clucks");
  await app.untilSaved();
  await page.reload();
  await app.press("Edit");
  await expect(cell(app, 3, 1)).toHaveValue("Easter");
  await app.press("Save");
  expect(await exportedWords(app)).toEqual(["cat", "New Year", "Diwali", "hen"]);
  await app.goTo("Hangman");
  await app.expectMask("c__");
});

test("two tabs that edit one list both keep their words", async ({ app, context }) => {
  await app.addList("Pets", "cat");
  await app.untilSaved();
  const other = new App(await context.newPage(), app.url);
  for (const tab of [app, other]) {
    await tab.open("lists");
    await tab.press("Edit");
  }
  await pasteMore(app, "dog");
  await app.press("Save");
  await expect(cell(other, 2, 1)).toHaveValue("dog");
  await pasteMore(other, "owl");
  await other.press("Save");
  expect(await exportedWords(other)).toEqual(["cat", "dog", "owl"]);
});

test("rows pasted into a cell become rows", async ({ app, page }) => {
  await app.press("Words", "New list");
  await app.field("Paste a word").fill("cat\ndog");
  await page.evaluate(() => navigator.clipboard.writeText("owl\thoots\nhen\tclucks\n"));
  await cell(app, 1, 1).press("ControlOrMeta+v");
  await app.press("Save");
  expect(await exportedWords(app)).toEqual(["owl", "hen", "dog"]);
});

test("an unsure reading asks one question", async ({ app }) => {
  await app.press("Words", "New list");
  await app.field("Paste a word").fill("purrs\tcat\tsmall\nbarks\tdog\tloud\nhoots\towl\twise");
  const question = app.page.locator(".doubt");
  await expect(question).toHaveCount(1);
  await question.getByRole("button").last().click();
  await expect(question).toHaveCount(0);
});

test("a list is played in any game, by its category, and a match can make one", async ({ app, page }) => {
  await app.open("lists");
  await app.press("New list");
  await app.field("Paste a word").fill("word,category\npig,Week 1\nfrog,Week 2\n123,Week 2\nقطة,Week 3");
  await app.press("Save", "Play");
  await expect(app.field("Category")).toContainText("3");
  await app.press("Pig Latin");
  await app.field("Category").selectOption("Week 3");
  await expect(app.dialog.getByRole("alert")).toContainText("none of these words");
  await app.field("Category").selectOption("Week 2");
  await app.press("Start");
  await expect(page.locator("main")).toContainText("ogfray");
  await expect(page.locator(".caption")).toContainText("1 of 1");
  await app.press("Start a match", "Play on this screen", "Options", "New list");
  await app.field("Paste a word").fill("cat\ndog\nowl\nhen");
  await app.field("Name of the list").fill("Party");
  await app.press("Save and use");
  await expect(app.field("List").locator(":checked")).toHaveText("Party");
});

test("on paper a word's blanks stay on one line, and words with no hint are in a bank", async ({ app }, info) => {
  const long = "an animal that hunts other animals for food, by day or by night, alone or in a pack";
  await app.addList("Wild", `predator\t${long}\ninternationalization\t${long}\nprey\t`);
  await app.listMenu();
  await app.press("Print", "Print a worksheet");
  await app.printedPages("blanks");
  const text = execFileSync("pdftotext", ["-layout", "-l", "1", info.outputPath("blanks-A4.pdf"), "-"], { encoding: "utf8" });
  const blanks = text.split("\n").map((line) => line.split("_").length - 1);
  expect(blanks.filter(Boolean)).toEqual([8, 20, 4]);
  expect(text).toMatch(/prey/);
  expect(text).not.toMatch(/predator/);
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
  const first = await app.field("Sheet").inputValue();
  await app.field("Sheet").selectOption({ label: "Food" });
  await expect(cell(app, 1, 1)).toHaveValue("bread");
  await cell(app, 1, 1).fill("toast");
  await cell(app, 1, 1).blur();
  await app.field("Sheet").selectOption(first);
  await expect(tally(app)).toHaveCount(3);
  await app.field("Sheet").selectOption({ label: "Food" });
  await expect(cell(app, 1, 1)).toHaveValue("toast");
});

test("documents are read in the worker, and a doubt about one outlasts a reload", async ({ app, page }) => {
  await app.press("Words", "New list");
  await app.field("Paste a word").fill("# Weather\n\n## Gale\n\nA very strong wind.\n\n## Frost\n\nThin ice on the ground.\n");
  await expect(page.locator(".sample dd")).toHaveText(["Gale", "A very strong wind."]);
  await app.field("Paste a word").fill("cat dog hen\nowl fox bee");
  await expect(page.locator(".doubt")).toContainText("Does each space start a new word");
  await app.untilSaved();
  await page.reload();
  await app.press("Words", "New list", "Yes");
  await expect(tally(app).first()).toHaveText("6 words");
  await app.openFile("words.docx", await readFile("tests/fixtures/words.docx"));
  await expect(page.locator(".sample dd")).toHaveText(["rabbit", "Week 1: Double letters"]);
});

test("a roster gives first names, pasted or from a file, and nothing else is stored", async ({ app }) => {
  await app.open("classes");
  await app.press("New class");
  await app.field("Paste first names").fill("1041\tWren\tAbbot\t4B\n1042\tJay\tCole\t4B");
  await expect(app.dialog.locator(".tip")).toHaveText("2 pupils Wren · Jay");
  await app.field("Paste first names").fill("");
  await app.openFile("4b.csv", "Surname,First name,Email\nBaker,Robin,r@school.example\nMarsh,Robin,m@school.example\nAbbot,Mary Jane,a@school.example\n");
  await expect(app.dialog.locator(".tip")).toHaveText("3 pupils Robin B · Robin M · Mary Jane");
  await app.press("Save");
  await expect.poll(() => app.stored()).toContain("Mary Jane");
  expect(await app.stored()).not.toMatch(/Baker|Abbot|school\.example/);
});

test("one tap sets a file's unclear puzzles for the other side", async ({ app }) => {
  await app.open("chess");
  await app.loadGame('[FEN "r5k1/5ppp/8/8/8/8/Q4PPP/6K1 w - - 0 1"]\n1. Qxf7+ Kxf7 *\n\n[FEN "k7/8/1K6/8/8/8/8/7R w - - 0 1"]\n1. Rh8# *\n');
  await expect(app.dialog.locator(".doubt")).toContainText("taken as the solver’s");
  await app.press("The other side solves them");
  await expect(app.dialog.locator(".doubt")).toContainText("taken as the opponent’s mistake");
  await app.press("Play them as puzzles");
  await expect(app.square("F7")).toHaveAccessibleName(/white queen/i);
});
