import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { App, expect } from "./app.js";
import { test } from "./keyboard-app.js";

/** No two are of one length, so that a mask tells which it is. */
const WORDS = ["cat", "frog", "zebra", "monkey", "giraffe", "elephant"];
const SECRETS = new RegExp(`\\b(${WORDS.join("|")})\\b`, "g");

async function startMatch(app) {
  await app.open("hangman");
  await app.press("Words", "New list");
  await app.write("Paste a word", WORDS.join("\n"));
  await app.press("Save", "Start a match");
  await app.send(app.field("Number of teams"), "ArrowDown");
  await app.write("Team 1", "=Owls");
  await app.send(app.field("List"), "ArrowDown");
}

/** The starter solves each word, and team 3 cracks each phrase. Gives the points that they earn. */
async function playMatch(app, watch = async () => {}) {
  const { page } = app;
  const totals = [0, 0, 0];
  for (let round = 1; round <= 6; round += 1) {
    await expect(page.locator(".caption")).toContainText(`Round ${round} of 6`);
    await expect(page.locator(".scoreboard li").nth((round - 1) % 3)).toHaveAttribute("aria-current", "true");
    await watch(round);
    if (await page.locator(".challenge").count()) {
      await page.keyboard.press("1");
      await page.keyboard.press("ArrowLeft");
      await expect(app.scores).toHaveText(totals.map(String));
      await page.keyboard.press("3");
      totals[2] += 1;
    } else {
      const word = WORDS[(await app.cells.count()) - 3];
      await page.keyboard.type(word);
      totals[(round - 1) % 3] += word.length + 3;
    }
    if (round === 3) await page.reload();
    await expect(app.scores).toHaveText(totals.map(String));
    await page.keyboard.press("PageDown");
  }
  return totals;
}

function headline(totals) {
  const leaders = ["=Owls", "Team 2", "Team 3"].filter((_, team) => totals[team] === Math.max(...totals));
  return leaders.length === 1 ? `${leaders[0]} wins!` : "It’s a tie!";
}

test("three teams play two games to the finale by keyboard, with an undo and a reload", async ({ app, page }) => {
  await startMatch(app);
  await app.press("Start");
  const totals = await playMatch(app);
  await expect(page.locator(".winner")).toHaveText(headline(totals));
  await expect(page.locator(".confetti")).toBeHidden();
  await expect(page.locator(".recap .solved li")).toHaveCount(6);
  expect(await app.download(app.button("Download the results"))).toContain(`,'=Owls,${totals[0]}\r\n`);
  await app.press("Play again");
  await expect(app.scores).toHaveText(["0", "0", "0"]);
});

test("the audience's screen follows the same match from the single file, and holds no secret", async ({ app, context }) => {
  app.url = pathToFileURL(resolve("dist/parlour.html")).href;
  await startMatch(app);
  const opened = context.waitForEvent("page");
  await app.press("Open the audience’s screen");
  const screen = new App(await opened, app.url);
  await app.press("Start");
  const totals = await playMatch(app, async (round) => {
    if (round === 1) await app.press("Show me the answer");
    if (round === 1) await expect(app.page.locator(".peek")).toContainText("Next: ");
    if (round === 5) await screen.page.reload();
    await expect(screen.page.locator(".caption")).toContainText(`Round ${round} of 6`);
    expect((await screen.page.locator("main").innerHTML()).match(SECRETS)).toBeNull();
    await expect(screen.page.locator("button")).toHaveText(["Full screen"]);
  });
  await expect(screen.page.locator(".winner")).toHaveText(headline(totals));
  await app.open("chess");
  await app.typeMoves("e4");
  await expect(screen.message).toHaveText("JOOE moved to E4");
  await expect(screen.page.getByRole("button")).toHaveCount(1);
  await app.open("translate/gibberish");
  await app.box.fill("cat");
  await expect(screen.output).toHaveText("cidat");
});

test("the countdown that a match is set up with is taken only if it starts", async ({ app, page }) => {
  await app.open("hangman");
  await app.press("Start a match");
  await app.field("Countdown").selectOption("30");
  await app.press("Close", "Start a match");
  await expect(app.field("Countdown")).toHaveValue("");
  await app.field("Countdown").selectOption("120");
  await app.press("Start");
  await expect(page.getByRole("timer")).toHaveText(/^1[012]\d$/);
});
