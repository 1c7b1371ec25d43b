import { expect, test } from "./app.js";

const LESSON = "1. e4 e5 (1... c5 2. Nf3 (2. c3!? {The Alapin [%cal Gd2d4] [%clk 0:01:00]} d5) d6) 2. Nf3 1-0";

const move = (app, name) => app.moves.filter({ hasText: name });

async function exported(app) {
  await app.press("Resign, export, print");
  const pgn = await app.download(app.button("Download PGN"));
  await app.press("Close");
  return pgn.split("\n\n")[1].replaceAll("\n", " ");
}

test.beforeEach(({ app }) => app.open("chess"));

test("teaching from a nested variation by pointer", async ({ app, page }) => {
  await app.loadGame(LESSON);
  await move(app, "2. c3!?").click();
  await expect(page.locator(".comment")).toHaveText("The Alapin");
  await expect(page.locator(".arrow")).toHaveCount(1);
  await app.clickSquares("G8 F6");
  await app.press("Comment");
  await app.field("What there is to say").fill("Also  good");
  await app.press("Done", "Draw");
  await app.drag("E4", "E4");
  await app.press("Previous move", "Next move");
  await expect(app.button("Draw")).toHaveAttribute("aria-pressed", "true");
  await page.reload();
  await move(app, "Nf6").click();
  await expect(page.locator(".circle")).toHaveCount(1);
  await app.press("Delete this line");
  await expect(move(app, "Nf6")).toHaveCount(0);
  await app.undoToast();
  expect(await exported(app)).toContain("2... d5 (2... Nf6 {Also good [%csl Re4]}))");
});

test("teaching from a nested variation by keyboard", async ({ app, page }) => {
  await app.loadGame(LESSON);
  await expect(app.dialog).toBeHidden();
  for (const key of ["Right", "Right", "Down", "Right", "Down", "Right"]) await page.keyboard.press(`Arrow${key}`);
  await expect(app.message).toHaveText("JATH moved to D5");
  await app.button("Make this the main line").press("Enter");
  await expect(page.locator(".line:not(.variation) button")).toHaveText(["1. e4", "c5", "2. c3!?", "2… d5"]);
  for (const key of ["Home", "ArrowRight", "ArrowRight", "ArrowDown", "End"]) await page.keyboard.press(key);
  await expect(app.remarks).toHaveText("White wins.");
});

test("a mate played after stepping back is the game", async ({ app }) => {
  await app.typeMoves("e4", "e5", "Nf3");
  await app.press("Previous move");
  await app.typeMoves("Bc4", "Nc6", "Qh5", "Nf6", "Qxf7#");
  await move(app, "2. Nf3").click();
  await app.press("Back to the game");
  expect(await exported(app)).toBe("1. e4 e5 2. Bc4 (2. Nf3) 2... Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
});

test("a typed move that could be two moves asks which", async ({ app }) => {
  await app.typeMoves("d4", "d5", "B1d2");
  await expect(app.remarks.getByRole("button")).toHaveText(["Bd2", "Nd2"]);
  await app.press("Nd2");
  await expect(app.square("D2")).toHaveAccessibleName("D2, white knight");
});

test("a bad move leaves the moves before it, and foreign letters are named", async ({ app }) => {
  await app.loadGame("1. e4 e5 2. Sf3 Sc6 3. Lb5 Kd5 1-0");
  await expect(app.dialog.getByRole("alert")).toContainText("Kd5");
  await app.press("Load the moves before it");
  await expect(app.moves).toHaveCount(5);
  await expect(app.remarks).toHaveText("Piece letters: German");
});

test("a file stays open as a collection", async ({ app, page }) => {
  await app.dropFile("club.pgn", ["e4", "d4", "c4"].map((first) => `[White "Player, ${first}"]\n1. ${first} *`).join("\n"));
  await app.field("Find a player").fill("d4 player");
  await page.locator(".games button").click();
  await app.press("Next game");
  await expect(app.moves).toHaveText(["1. c4"]);
  await expect(app.toast).toBeHidden();
  await page.reload();
  await expect(app.button("Game 3 of 3")).toBeVisible();
  await app.press("Previous game");
  await expect(app.moves).toHaveText(["1. d4"]);
});

test("the free board takes written moves and dragged spares, and plays on with en passant", async ({ app, page }) => {
  await app.press("Free board");
  await app.typeMoves("e4");
  await expect(app.remarks).toContainText("No piece moved");
  await app.press("Take pieces off");
  await app.clickSquares("E2");
  await app.button("white pawn").dragTo(app.square("E5"));
  await expect(page.locator(".spares [aria-pressed=true]")).toHaveCount(0);
  await app.typeMoves("d7d5");
  await app.press("Castling and en passant");
  await expect(app.field("En passant on d6")).toBeChecked();
  await app.field("White may castle O-O-O").uncheck();
  await app.press("Done", "Play from here", "Resign, export, print");
  expect(await app.copied("Copy FEN")).toBe("rnbqkbnr/ppp1pppp/8/3pP3/8/8/PPPP1PPP/RNBQKBNR w Kkq d6 0 1");
});

test("notes stay with their file, through a diagram and a reload, and all of it is exported", async ({ app, page }) => {
  await app.dropFile("lesson.pgn", '[Event "One"]\n1. e4 e5 *\n[Event "Two"]\n[FEN "8/8/8/3N4/8/8/8/8 w - - 0 1"]\n*');
  await page.locator(".games button").first().click();
  await app.typeMoves("c4");
  await app.press("Next game");
  await expect(app.square("D5")).toHaveAccessibleName("D5, white knight");
  await page.reload();
  await app.press("Previous game");
  await expect(app.moves).toHaveText(["1. e4", "1. c4", "1… e5"]);
  await app.typeMoves("d4");
  await app.press("Game 1 of 2");
  const pgn = await app.download(app.button("Download them all, with your notes"));
  expect(pgn).toContain("1. e4 (1. c4) (1. d4) 1... e5 *");
  expect(pgn).toContain("8/8/8/3N4/8/8/8/8");
  expect(pgn).not.toContain("Doe");
});
