// A teacher with only the single file, and pupils with only what she sends them.
import { readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { App, expect, test } from "./app.js";
import { addClass, addList, copiedBy, gridOf, handIn, homeworkFile, linkIn, LIST, spell, startAs, wordOn, WORDS } from "./class-app.js";

const SINGLE_FILE = pathToFileURL(resolve("dist/parlour.html")).href;
const PASSWORD = "blue kettle 9";
const NAMES = /Zebedee|Philippa|Quentin/;

async function fileWith(name, content) {
  const path = test.info().outputPath(name);
  await writeFile(path, content);
  return pathToFileURL(path).href;
}

async function choosePassword(app, password = PASSWORD) {
  await app.dialog.getByLabel("Password", { exact: true }).fill(password);
  await app.field("The password again").fill(password);
  await app.page.keyboard.press("Enter");
  await expect(app.field("The password again")).toBeHidden();
}

async function givePassword(app, password = PASSWORD) {
  await app.field("Password").fill(password);
  await app.page.keyboard.press("Enter");
}

/** All that another file on this computer finds, keys too. */
async function snoop(context) {
  const other = await context.newPage();
  await other.goto(await fileWith("attachment.html", "<!doctype html><title>Hello</title>"));
  const found = await other.evaluate(() => new Promise((resolve) => {
    indexedDB.open("parlour").onsuccess = ({ target }) => {
      const store = target.result.transaction("saves").objectStore("saves");
      const [keys, texts] = [store.getAllKeys(), store.getAll()];
      texts.onsuccess = () => resolve(JSON.stringify([keys.result, texts.result, { ...localStorage }]));
    };
  }));
  await other.close();
  return found;
}

test("a week from the single file ends on a pupil's page, and no other page finds a name", async ({ app, page, context, browser }) => {
  test.slow();
  app.url = SINGLE_FILE;
  const words = Object.values(WORDS);
  await addClass(app, "3B", ["Zebedee", "Philippa", "Quentin"]);
  await choosePassword(app);
  await expect(app.button("Zebedee")).toBeVisible();
  await addList(app, LIST);

  await test.step("Monday", async () => {
    await app.press("Play", "Start");
    const word = await page.locator(".answer").textContent();
    await expect(app.field("Type the word")).toBeHidden();
    await app.press("Cover it");
    await expect(page.locator(".stage")).not.toContainText(word);
    await page.keyboard.type(`${word}\n`);
    await expect(page.locator(".saying")).toHaveText("Spelled right!");
    await app.goTo("Classes");
    await app.press("Play with this class", "Deal the teams");
    await expect(page.locator("main")).toContainText("Zebedee");
  });

  const missed = { homework: ["dog", "hen"], test: ["hen"] };
  await test.step("Wednesday", async () => {
    await app.goTo("My lists");
    await app.press("Homework");
    await expect(app.button("Save as a file")).toHaveClass(/primary/);
    await expect(app.button("Copy a link").or(app.button("QR code"))).toHaveCount(0);
    await app.press("Close");
    const file = await homeworkFile(app);
    expect(file.includes(resolve("dist")) || NAMES.test(file)).toBe(false);
    const inbox = [];
    for (const [name, slips] of [["Zebedee", missed.homework], ["Philippa", []]]) {
      const pupil = new App(await browser.newPage(), "");
      await pupil.page.goto(await fileWith(`${name}’s homework.html`, file));
      await startAs(pupil, name);
      for (let left = words.length; left > 0; left -= 1) {
        const word = await wordOn(pupil);
        if (slips.includes(word)) await spell(pupil, `${word}g`);
        await spell(pupil, word);
        await pupil.press(left > 1 ? "Next" : "Finish");
      }
      if (slips.length) {
        await pupil.press("Go over the missed ones");
        await spell(pupil, await wordOn(pupil));
        await pupil.press("Back to the homework");
      }
      await expect(pupil.page.locator(".ending h2")).toContainText(`${words.length - slips.length} of ${words.length}`);
      inbox.push(await handIn(pupil, "Copy the hand-in"));
      await pupil.page.close();
    }
    expect(inbox.join()).not.toMatch(/file:|test-results/);
    await app.untilSaved();
    await page.reload();
    await app.goTo("Classes");
    await givePassword(app, "a wrong guess");
    await expect(app.dialog).toContainText("That is not the password");
    await givePassword(app);
    await app.press("Collect homework");
    await app.field("Paste the pupils’ links").fill(inbox.join("\n\n"));
    await app.press("Add to the report");
    await expect(page.locator(".owed p")).toHaveText("Quentin");
    await app.goTo("Match");
    await expect(page.locator("main")).toContainText("Zebedee");
  });

  await test.step("Friday", async () => {
    await app.goTo("My lists");
    await app.press("Test", "Start the test", "What to read");
    for (const [index, [hint, word]] of Object.entries(WORDS).entries()) {
      await expect(page.locator(".stage")).toHaveText(`Test · ${index + 1} of ${words.length}${index + 1}`);
      await expect(page.locator(".script")).toHaveText(`${word} · ${hint} · ${word}`);
      await page.keyboard.press("PageDown");
    }
    await expect(page.locator(".answer-sheet bdi")).toHaveText(words);
    await app.press("Enter the marks");
    await app.button("Zebedee was away").focus();
    for (const key of [...Array(words.indexOf(missed.test[0]) + 1).fill("ArrowRight"), "Space"]) await page.keyboard.press(key);
    await app.press("Quentin was away", "Philippa, cat: right", "Done");
    const grid = await gridOf(app);
    expect([grid.Philippa.cat, grid.Philippa.dog, grid.Quentin.dog]).toEqual(["wrong", "right", "not there"]);
  });

  await app.press("Back", "Zebedee");
  await expect(page.locator(".rows li > b")).toHaveText([missed.test, missed.homework].map((wrong) => `${words.length - wrong.length}/${words.length}`));
  await expect(page.locator(".still-missed bdi")).toHaveText(missed.test.join(" · "));

  await app.goTo("My lists");
  await app.press("Test");
  await app.field("Category").selectOption("Week 1");
  await app.field("Add the word that the class still misses").check();
  await app.press("Start the test");
  await expect(page.locator(".caption")).toContainText("1 of 4");
  await app.untilSaved();
  await page.close();
  const found = await snoop(context);
  expect(found).toContain("it purrs");
  expect(found).not.toMatch(NAMES);
  expect(found).not.toMatch(/\bw?h?dogg\b|\\"3B/);
});

test("classes from before are sealed whole, and a forgotten password means restoring a backup", async ({ app, page, context }) => {
  test.slow();
  app.url = SINGLE_FILE;
  const saves = JSON.parse(await readFile("tests/fixtures/storage-v3.json", "utf8"));
  await page.goto(await fileWith("older.html", "<!doctype html><title>An earlier release</title>"));
  await page.evaluate((saves) => new Promise((resolve) => {
    const request = indexedDB.open("parlour", 1);
    request.onupgradeneeded = () => Object.entries(saves).reduce((store, [key, text]) => (store.put(text, key), store), request.result.createObjectStore("saves"));
    request.onsuccess = () => resolve(request.result.close());
  }), saves);
  expect(await snoop(context)).toContain("ليلى");
  await app.open("lists");
  await choosePassword(app);
  await app.untilSaved();
  expect(await snoop(context)).not.toMatch(/ليلى|"Ben/);
  await app.press("Settings");
  const backup = await app.download(app.button("Back up everything"));
  const { pupils, reports } = JSON.parse(backup).data.classes;
  expect([Object.keys(pupils).length, Object.keys(reports).length]).toEqual([3, 6]);

  await page.reload();
  await app.press("Settings");
  await app.openFile("backup.json", backup, "Restore a backup");
  await app.button("I have forgotten it").dblclick({ position: { x: 20, y: 20 }, delay: 60 });
  await app.press("Delete for good");
  await choosePassword(app, "another one");
  await expect(app.toast).toContainText("restored");
  await app.undoToast();
  await expect(app.toast).toContainText("back");
  await app.untilSaved();
  expect(await snoop(context)).not.toMatch(/ليلى|"Ben/);
  await app.undoToast();
  await app.untilSaved();
  await page.reload();
  await app.goTo("Classes");
  await givePassword(app, "another one");
  await app.press("Ben");
  await expect(page.locator(".rows li > b")).toHaveText(["2/3"]);
});

test("a build that knows its address gives links from the single file, and a preview says what to do", async ({ app, browser }) => {
  const address = "https://school.example/parlour/";
  const built = await readFile("dist/parlour.html", "utf8");
  app.url = await fileWith("parlour.html", built.replace(/(name="parlour-address" content=")[^"]*/, `$1${address}`));
  await addList(app, LIST);
  await app.press("Homework", "QR code");
  await expect(app.button("Copy a link")).toHaveClass(/primary/);
  const link = await copiedBy(app, "Copy a link");
  expect(link.startsWith(`${address}#/?h=`)).toBe(true);
  const preview = await browser.newPage({ javaScriptEnabled: false });
  await preview.goto(await fileWith("homework.html", await app.download(app.button("Save as a file"))));
  await expect(preview.getByRole("link", { name: address })).toHaveAttribute("href", link);
  await preview.close();

  await app.press("Close", "Edit");
  await app.page.getByText("Paste more").first().click();
  await app.field("Paste more").fill(Array.from({ length: 400 }, (_, index) => `${(index * 7919 + 1e6).toString(36).replace(/\d/g, "e")},clue ${index * 104729}`).join("\n"));
  await app.press("Save", "Homework");
  await expect(app.dialog).toContainText("Google Classroom");
  await expect(app.button("Copy a link").or(app.button("QR code"))).toHaveCount(0);
});

test("a word with no hint is looked at first on a device with no voice", async ({ app, page }) => {
  await addList(app, ["because,,"]);
  await app.press("Play");
  await app.field("Look first").uncheck();
  await app.press("Start");
  await expect(page.locator(".answer")).toHaveText("because");
  await app.press("Cover it");
  await app.untilSaved();
  await page.reload();
  await expect(page.locator(".coded")).toHaveText("Now write it");
  await spell(app, "because");
  await expect(page.locator(".saying")).toHaveText("Spelled right!");
});

test("a test as homework loses no question to a double click, a clicker or another child's tab", async ({ app, page, context }) => {
  await addList(app, LIST);
  await app.press("Test", "As homework");
  const link = linkIn(app, await app.download(app.button("Save as a file")));
  await page.goto(link);
  await startAs(app, "Chris");
  await app.button("I don’t know").dblclick({ delay: 60 });
  await page.keyboard.press("PageDown");
  await expect(page.locator(".caption")).toContainText("2 of 5");
  await app.untilSaved();

  const other = new App(await context.newPage(), app.url);
  await other.page.goto(link);
  await startAs(other, "Sam");
  await expect(other.page.locator(".caption")).toContainText("Sam");
  await expect(page.locator(".who-plays")).toBeVisible();
  await app.press("Chris");
  await expect(page.locator(".caption")).toContainText("2 of 5");
});

test("a report that another tab deletes closes here too", async ({ app, page, context }) => {
  await addClass(app, "3B", ["Ada"]);
  await addList(app, LIST);
  await homeworkFile(app);
  await app.untilSaved();
  const other = new App(await context.newPage(), app.url);
  for (const tab of [app, other]) {
    await tab.open("classes");
    await tab.page.locator(".reports button").click();
  }
  await other.activate(other.menu);
  await other.press("Delete the report", "Delete for good");
  await expect(app.button("Play with this class")).toBeVisible();
  await expect(page.locator(".marks")).toHaveCount(0);
});

test("a test that is begun with the classes locked still goes to its class", async ({ app, page }) => {
  app.url = SINGLE_FILE;
  await addClass(app, "3B", ["Zebedee"]);
  await choosePassword(app);
  await addList(app, LIST.slice(0, 1));
  await app.untilSaved();
  await page.reload();
  await app.press("Test");
  await app.field("Password").waitFor();
  await page.keyboard.press("Escape");
  await app.press("As homework");
  await expect(app.button("Save as a file")).toHaveCount(0);
  await app.press("On paper", "Start the test", "Show the answers", "Enter the marks");
  await givePassword(app);
  await expect(app.toast).toContainText("Check which class");
  await app.press("Enter the marks");
  await expect(app.button("Zebedee was away")).toBeVisible();
});
