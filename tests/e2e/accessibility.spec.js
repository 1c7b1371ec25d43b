import axe from "axe-core";

import { expect, test } from "./app.js";

/** Brings a pane to a state with something of everything in it. */
const PANES = {
  async "translate/pig-latin"(app) {
    await app.press("Decode");
    await app.box.fill("ethay opstay");
    await app.output.press("Enter");
  },
  async "translate/gibberish"(app) {
    await app.press("Challenge", "Show the answer");
  },
  async chess(app) {
    await app.loadGame("1. e4 f5 2. Qh5+ {A comment} *\n1. Sf3 Nc6 *");
    await app.dialog.getByRole("button", { name: /^1\./ }).click();
    await app.press("Last move");
    await app.clickSquares("G7");
  },
  async "chess?practice"(app) {
    await app.press("Practice", "Hint");
  },
  async "translate/pig-latin?learn"(app) {
    await app.press("Learn", "2 · Consonants", "Next", "Next", "Next");
  },
  async "translate/pig-latin?practise"(app) {
    await app.press("Practise", "Show the answer");
  },
  async match(app) {
    await app.press("Start a match");
    await app.field("Countdown").selectOption("120");
    await app.dialog.getByRole("button", { name: "Start" }).click();
    await app.press("Show the answer", "Team 2 was right");
  },
  async hangman(app) {
    await app.addList("Pets", "cat,it purrs,pets\ncap,a hat,pets");
    await app.press("Hint", "Teams");
    await app.field("Number of teams").selectOption("2");
    await app.press("Done", "A", "Z");
  },
  async lists(app) {
    if (await app.button("Edit").count()) return;
    await app.press("New list");
    await app.field("Paste a word").fill("cat\ndog");
    await app.press("Save");
  },
};

async function expectNoViolations(page, where) {
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} ${target}`)), where).toEqual([]);
}

const THEMES = ["light", "dark", "contrast"];
const LANGUAGES = ["ar", "fa", "en"];

async function wear(app, theme) {
  await app.page.emulateMedia({ colorScheme: theme === "dark" ? "dark" : "light" });
  await app.speak("en");
  await app.press("Settings");
  await app.field("High contrast").setChecked(theme === "contrast");
  await app.press("Close");
}

for (const [route, prepare] of Object.entries(PANES)) {
  test(`${route} in every language and theme`, async ({ app, page }) => {
    await app.open(route);
    await page.evaluate(axe.source);
    await expectNoViolations(page, "as it opens");
    await prepare(app);
    for (const theme of THEMES) {
      await wear(app, theme);
      for (const code of LANGUAGES) {
        await app.speak(code);
        await expectNoViolations(page, `${code} ${theme}`);
      }
    }
    await page.keyboard.press("F2");
    await expect(page.getByRole("navigation")).toBeHidden();
    await expectNoViolations(page, "presenting");
  });
}

/** The buttons, by their English names, that lead to each dialog or other view of a pane. */
const VIEWS = {
  "translate/gibberish": [["Phrases"], ["Settings"], ["Settings", "Keyboard shortcuts"], ["Settings", "Recently replaced"]],
  chess: [["White John Doe"], ["Load a game"], ["New game, resign, export"], ["New game, resign, export", "Play the computer"], ["Free board"], ["Practice", "What to practise"]],
  hangman: [["Words"], ["Words", "Secret word"], ["Teams"], ["Guess the word"], ["Picture and misses"], ["Start a match"]],
  lists: [["Edit"], ["Play"], ["More"], ["More", "Send"], ["More", "Print"]],
};

/** The picker is inert behind a dialog, but its event still works. */
async function speakBehindDialog(page, code) {
  await page.locator("header > .field select").evaluate((picker, code) => {
    picker.value = code;
    picker.dispatchEvent(new Event("change"));
  }, code);
  await expect(page.locator("html")).toHaveAttribute("lang", code);
}

for (const theme of THEMES) {
  test(`every dialog in every language, ${theme}`, async ({ app, page }) => {
    test.slow();
    const check = async (where) => {
      for (const code of LANGUAGES) {
        await speakBehindDialog(page, code);
        await expectNoViolations(page, `${where} in ${code}`);
      }
      await page.keyboard.press("Escape");
    };
    await app.open();
    await page.evaluate(axe.source);
    await wear(app, theme);
    for (const [route, views] of Object.entries(VIEWS)) {
      await app.open(route);
      await PANES[route](app);
      for (const buttons of views) {
        await app.press(...buttons);
        await check(buttons.join(" > "));
      }
    }
    await app.open("chess");
    await app.press("Game");
    await app.loadGame("7k/P7/8/8/8/8/8/K7");
    await app.clickSquares("A7 A8");
    await check("promotion");
  });
}
