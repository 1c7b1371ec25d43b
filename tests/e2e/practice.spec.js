import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { App, expect, test } from "./app.js";
import { linkIn, startAs } from "./class-app.js";

const BACK_RANK = '[FEN "6k1/5ppp/8/8/8/8/r4PPP/3Q2K1 w - - 0 1"]\n\n{Mind the back rank} 1. Qd8# *';
const FORK = '[FEN "r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1"]\n\n1. Nc7+ Kd7 2. Nxa8 *';

async function playComputer(app, level, colour = "White") {
  await app.press("Choose an opponent");
  await app.page.locator(".ladder button").nth(level - 1).click();
  await app.dialog.getByRole("button", { name: colour }).click();
  await app.press("Start");
}

test("from the single file, the computer plays to mate under its own name", async ({ app, page }) => {
  const file = new App(page, pathToFileURL(resolve("dist/parlour.html")).href);
  await file.open("chess");
  await app.loadGame("7k/8/8/8/8/8/R7/1R4K1 w - - 0 1");
  await playComputer(app, 6, "Black");
  await expect(app.moves).toHaveCount(1);
  await expect(app.message).toContainText("Ember moved to");
  await app.press("Hint");
  await expect(app.remarks).toContainText("Hint: K");
  await app.typeMoves((await app.remarks.textContent()).split("Hint: ")[1]);
  await expect(app.remarks).toContainText("Checkmate! White wins.");
});

test("a take-back undoes both moves, and drops a move that was on its way", async ({ app, page }) => {
  await app.open("chess");
  await playComputer(app, 1);
  await app.typeMoves("e4");
  await app.press("Undo");
  await app.typeMoves("d4");
  await page.reload();
  await expect(app.moves).toHaveCount(2);
  await expect(app.moves.first()).toHaveText("1. d4");
  await app.press("Undo");
  await expect(app.message).toHaveText("White to move");
  await expect(app.moves).toHaveCount(0);
});

test("a coach's puzzles are failed, hinted, solved, remembered and sent", async ({ app, page, stranger: pupil }) => {
  await app.open("chess");
  await app.loadGame(`${BACK_RANK}\n\n${FORK}`);
  await app.press("Play them as puzzles");
  await app.clickSquares("D1 A1");
  await expect(app.square("A1")).toHaveAccessibleName("A1, black rook");
  await expect(app.remarks).toContainText("Then your own king is checkmated");
  await expect(app.square("D1")).toHaveAccessibleName("D1, white queen");
  await app.press("Hint");
  await expect(app.square("D1")).toHaveAccessibleName("D1, white queen, circled");
  await app.drag("D1", "D8");
  await page.reload();
  await expect(app.remarks).toContainText("Solved! 1. Qd8#");
  await expect(page.locator(".task")).toContainText("1 of 2 ✓");
  await app.press("Next puzzle", "Print or send");
  await pupil.page.goto(await app.copied("Copy a link to the puzzle"));
  await pupil.typeMoves("Nc7");
  await expect(pupil.message).toHaveText("Ember moved to D7");
  await pupil.typeMoves("Nxa8");
  await expect(pupil.remarks).toContainText("Solved!");
});

test("first steps: squares are named, on the board or off it, and stars are collected", async ({ app, page }) => {
  await app.open("chess");
  await app.press("Puzzles", "What to practise", "Name the square 0 of 3 done");
  await app.typeMoves("j4");
  await expect(app.message).toHaveText("You attempted to move to J4, but that is not a valid square");
  for (let named = 0; named < 10; named += 1) {
    const square = await page.getByRole("button", { name: /circled/ }).getAttribute("data-square");
    await app.typeMoves(square);
    await expect(app.message).toHaveText(`You moved to ${square}`);
  }
  await expect(app.remarks).toContainText("9 of 10");
  await app.press("What to practise");
  await expect(app.button("Name the square 1 of 3 done")).toBeVisible();
  await app.press("Stars: rook 0 of 5 done");
  const stars = page.getByRole("button", { name: /, star/ });
  await expect(stars).toHaveCount(2);
  await app.clickSquares("C6 D6");
  await expect(app.remarks).toHaveText("Every star, in the fewest moves!");
});

test("a puzzle is a round of a match, and the team that solves it scores", async ({ app, page }) => {
  await app.open("chess");
  await app.openSetUp();
  await app.chooseGames("Chess puzzle");
  await app.startMatch({ "Level of the puzzles": { label: "Medium" }, "How teams answer": { label: "In turns" } });
  while (!(await app.remarks.textContent()).includes("Solved")) {
    await expect(app.button("Hint")).toBeEnabled();
    await app.press("Hint", "Hint");
    await app.typeMoves((await app.remarks.textContent()).split("Hint: ")[1]);
    await expect(app.remarks).not.toContainText("Hint");
  }
  await expect(app.scores).toHaveText([/^[14]$/, "0"]);
  await app.press("Next round", "Show the answer");
  await page.keyboard.press("2");
  await expect(app.remarks).toContainText("The answer: ");
  await expect(app.scores).toHaveText([/^[14]$/, "10"]);
});

test("puzzles print six to a page with the answers apart, and a game prints with its comments", async ({ app, page }) => {
  await app.open("chess");
  await app.loadGame("1. e4 {The king's pawn} e5 (1... c5) 2. Nf3 1-0");
  await app.press("Resign, export, print", "Print the game");
  await expect(page.locator(".paper")).toContainText("1. e4 The king's pawn");
  expect(await app.printedPages("game")).toEqual([1, 1]);
  await app.press("Resign, export, print", "Print the position");
  expect(await app.printedPages("position")).toEqual([1, 1]);
  await app.press("Puzzles", "Print or send");
  await app.field("How many").selectOption({ label: "From this one on: 12" });
  await app.press("Print");
  await expect(page.locator(".paper figure")).toHaveCount(12);
  await expect(page.locator(".paper .answers li")).toHaveCount(12);
  expect(await app.printedPages("puzzles")).toEqual([3, 3]);
});

test("a game with the computer outlasts a change of level, and a loaded position is left alone", async ({ app, page }) => {
  await app.open("chess");
  await playComputer(app, 1);
  await app.typeMoves("e4");
  await expect(app.moves).toHaveCount(2);
  await page.locator(".plate").last().click();
  await app.dialog.getByRole("button", { name: "Misty" }).click();
  await app.press("Start");
  await expect(page.locator(".plate").last()).toContainText("Misty");
  await expect(app.moves).toHaveCount(2);
  await app.loadGame("r5k1/8/8/8/8/8/5PPP/6K1 b");
  await expect(page.locator(".plate").last()).toContainText("Jane Smith");
  await expect(app.moves).toHaveCount(0);
});

test("a new file takes the place of the last, with its own tasks and every answer, on the board, on paper and in a link", async ({ app, page, stranger: pupil }) => {
  const twoWays = '[FEN "6k1/5ppp/8/3q4/8/2N5/5PPP/3R2K1 w - - 0 1"]\n\n{White to play and win} 1. Rxd5 (1. Nxd5 {As good}) (1. Re1) *';
  await app.open("chess");
  await app.press("Draw");
  await app.loadGame(`${FORK}\n\n${BACK_RANK}\n\n${FORK}`);
  await app.press("Play them as puzzles", "Skip", "Skip");
  await app.loadGame(`${twoWays}\n\n[Theme "Mate in one"]\n${BACK_RANK}`);
  await page.keyboard.press("Escape");
  await expect(page.locator(".task")).toContainText("Your puzzles · 1 of 2");
  await app.clickSquares("C3 D5");
  await expect(app.remarks).toContainText("Solved! 1. Nxd5");
  await expect(page.locator(".comment")).toHaveText("As good");
  await app.press("What to practise");
  await app.press("Your puzzles 1 of 2 done", "Print or send");
  await pupil.page.goto(linkIn(app, await app.download(app.button("Save as a file"))));
  await startAs(pupil, "Ada");
  await expect(pupil.page.locator(".task")).toContainText("1 of 2");
  await app.press("Print");
  await expect(page.locator(".paper .own-task")).toHaveText(["White to play and win", "Give checkmate in one move. Mind the back rank"]);
  await expect(page.locator(".paper .answers bdi[dir]")).toHaveText(["1. Rxd5 (1. Nxd5)", "1. Qd8#"]);
});

test("a file of one puzzle is a set, and a level and themes go in one short link", async ({ app, page, stranger: pupil }) => {
  await app.open("chess");
  await app.press("Puzzles");
  await app.loadGame("aaaa2,3qk3/8/8/8/8/2N5/5PPP/6K1 b - - 0 24,d8d5 c3d5,600,80,95,100,hangingPiece,,");
  await expect(app.square("D5")).toHaveAccessibleName("D5, black queen");
  await app.typeMoves("Nxd5");
  await expect(page.locator(".comment")).toHaveText("600 · hangingPiece");
  await app.press("What to practise");
  await app.field("Level of the puzzles").selectOption({ label: "Hard" });
  await app.dialog.getByText("Mix several themes").click();
  for (const theme of ["Fork", "Mate in three"]) await app.dialog.getByRole("checkbox", { name: theme }).check();
  await app.press("Start", "Print or send");
  const link = linkIn(app, await app.download(app.button("Save as a file")));
  expect(link.length).toBeLessThan(200);
  await pupil.page.goto(link);
  await startAs(pupil, "Ada");
  await pupil.page.reload();
  await expect(pupil.page.locator(".task")).toContainText("Mixed puzzles · Hard · 1 of ");
  await expect(pupil.page.locator(".task")).toHaveText(`Ada · ${await page.locator(".task").textContent()}`);
});

test("a printed position keeps its arrows, and a printed game indents by depth", async ({ app, page }) => {
  await app.open("chess");
  await app.loadGame("{[%cal Ge2e4] [%csl Rd5]} 1. e4 (1. d4 d5 (1... f5)) *");
  await app.press("Resign, export, print", "Print the position");
  await expect(page.locator(".paper .marks path")).toHaveCount(2);
  await app.press("Resign, export, print", "Print the game");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".paper .aside").first()).toHaveCSS("padding-left", "24px");
  await expect(page.locator(".paper .aside").last()).toHaveCSS("padding-left", "48px");
});

test("puzzles that are printed from the end screen have their pieces", async ({ app, page }) => {
  await app.open("puzzles");
  await app.loadGame('[FEN "k7/8/1K6/8/8/8/8/7R w - - 0 1"]\n1. Rh8# *');
  await app.typeMoves("Rh8#");
  await page.locator(".advance").click();
  await expect(page.locator(".board")).toHaveCount(0);
  await app.press("Print or send", "Print");
  await page.emulateMedia({ media: "print" });
  const board = page.locator(".printed-board").first();
  const printed = await board.screenshot();
  await board.locator("use").evaluateAll((pieces) => pieces.forEach((piece) => piece.remove()));
  expect(printed.equals(await board.screenshot())).toBe(false);
});

test("with the audience’s screen open, a puzzle in a match fits a laptop", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await app.open("puzzles");
  await app.press("Teams");
  await app.startMatch();
  await app.openScreen();
  await expect(page.locator(".peek")).toBeVisible();
  await expect(page.locator(".board")).toBeVisible();
  expect(await app.overflow()).toEqual({ across: false, down: false });
});
