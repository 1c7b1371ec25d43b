import { expect, test } from "./app.js";

const CONTROLS = "a, button, select, input, textarea, summary";
const GAME_PIECES = ".square, .key, .moves *, .tiles *, .piece-button";

test("a first visit opens the home screen, a later one its place, and what is under way comes first", async ({ app, page }) => {
  await page.goto(app.url);
  await expect(page.locator(".card")).toHaveCount(6);
  await expect(app.button("Restore a backup")).toBeHidden();
  await app.goTo("Hangman");
  await app.press("Q");
  await app.untilSaved();
  await page.goto(app.url);
  await expect(page).toHaveURL(/#\/hangman$/);
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.locator("main").locator(CONTROLS).first()).toHaveText("Carry on: Hangman");
  await app.press("Carry on: Hangman");
  await expect(page.locator(".key[aria-disabled]")).toHaveText("Q");
});

test("no main screen has more than about a dozen controls", async ({ app, page }) => {
  const counts = {};
  const count = async (name) => {
    counts[name] = await page.locator(CONTROLS).evaluateAll((all, pieces) => all.filter((one) => one.checkVisibility() && !one.matches(`${pieces}, [role=tab][aria-selected=false]`)).length, GAME_PIECES);
  };
  for (const route of ["home", "hangman", "spelling", "today", "lists", "classes", "stars", "translate/pig-latin"]) {
    await app.open(route);
    await expect(page.locator("html")).toHaveAttribute("data-pane", new RegExp(`^${route.slice(0, 5)}`));
    await count(route);
  }
  for (const mode of ["Learn", "Practise", "Challenge"]) await app.press(mode).then(() => count(mode));
  await app.goTo("Chess");
  await app.typeMoves("e4");
  await count("chess");
  for (const mode of ["Free board", "Puzzles"]) await app.press(mode).then(() => count(mode));
  await app.press("Start a match", "Play on this screen", "Start", "Go!");
  await count("match");
  console.log(JSON.stringify(counts));
  expect(Object.entries(counts).filter(([, count]) => count < 3 || count > 14)).toEqual([]);
});

test("a match explains each game before its clock starts, points fly, and the leader climbs the standings", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open("home");
  await app.goTo("Match");
  await app.press("Play on this screen", "Grown-ups");
  await app.chooseGames("Gibberish");
  await app.setOptions({ Countdown: "10" });
  await app.press("Start");
  await expect(page.locator(".how-to")).toContainText("Every vowel");
  await page.clock.setSystemTime(Date.now() + 5_000);
  await page.reload();
  await app.button("Go!").dblclick();
  await expect(page.getByRole("timer")).toHaveText(/^(10|9)$/);
  await expect(page.locator(".answer")).toBeEmpty();
  await app.press("Team 2 was right");
  await expect(page.locator(".gain")).toHaveAttribute("data-points", "10");
  await expect(page.locator(".confetti")).toBeVisible();
  await app.goToBeat("Standings");
  await expect(page.locator(".standings :is(bdi, b)")).toHaveText(["Team 2", "10", "Team 1", "0"]);
  await expect(page.locator(".standings li").first()).toHaveAttribute("style", /--climbed: 1/);
  await app.press("Next round");
  await expect(page.locator(".how-to")).toHaveCount(0);
});

test("a double click on a large choice chooses nothing on the next screen", async ({ app, page }) => {
  await app.open("match");
  await app.button("Play on this screen").dblclick({ delay: 80 });
  await expect(app.button("Start")).toBeVisible();
  await expect(page.locator(".game-cards [aria-pressed=true]")).toHaveText([/Hangman/, /Pig Latin/]);
});
