import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

import { Chess } from "chess.js";

import { App, expect, test } from "./app.js";
import { KeyboardApp } from "./keyboard-app.js";

/** Each word's code, and the tiles that make it, by their places in the word. The last is the child's name. */
const LESSONS = {
  "pig-latin": { igpay: [0], ogday: [0], ogfray: [0, 1], appleay: [], eggay: [], eenquay: [0, 1], ymay: [0], ischray: [0, 1, 2] },
  gibberish: { cidat: [1], pidig: [1], ridobidot: [1, 3], idapplide: [0, 4], bidanidanida: [1, 3, 5], chridis: [3] },
};

class TouchApp extends App {
  activate(control) {
    return control.tap();
  }
}

for (const [game, words] of Object.entries(LESSONS)) {
  for (const [way, Hands] of Object.entries({ touch: TouchApp, keyboard: KeyboardApp })) {
    test.describe(() => {
      test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

      test(`the ${game} lesson is finished by ${way}, and ends with the child's name`, async ({ app: { url }, page }) => {
        const app = new Hands(page, url);
        await app.open(`translate/${game}`);
        await app.press("Learn");
        const [tiles, last] = [page.locator(".tiles"), Object.keys(words).at(-1)];
        await app.activate(tiles.getByRole("button").last());
        await expect(page.locator(".saying")).toContainText(/Not yet|no vowel/);
        for (const [code, places] of Object.entries(words)) {
          if (code === last) {
            await page.reload();
            await app.field("Your name").fill("Chris");
            await page.keyboard.press("Enter");
          }
          for (const place of places) await app.activate(tiles.getByRole("button").nth(place));
          if (game === "pig-latin") await app.press("+ ay");
          await expect(tiles).toHaveAccessibleName(code);
          await app.press(code === last ? "Finish" : "Next word");
        }
        await expect(page.locator(".ending h2")).toHaveText(new RegExp(`^Well done, ${last}!$`, "i"));
        await app.press("Now you try");
        await expect(app.field("Type its code")).toBeFocused();
        await app.open("stars");
        await expect(page.locator(".stars h2")).toHaveText(`Chris’s stars ★ ${Object.keys(words).length}`);
      });
    });
  }
}

test("a letter can be dragged to the end, and with a voice every word and step can be heard", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [{ name: "Own", voiceURI: "own", lang: "en-GB", localService: true, default: true }];
    speechSynthesis.speak = ({ text }) => (window.said ??= []).push(text);
  });
  await app.open();
  await app.press("Learn", "Hear the word", "Read it to me");
  await app.button("p").dragTo(app.button("g"));
  await expect(page.locator(".tiles")).toHaveAccessibleName("igp");
  await app.goTo("Spell it");
  await page.waitForFunction(() => window.said.length === 3);
  const [word, step, spelling] = await page.evaluate(() => window.said);
  expect([word, step]).toEqual(["pig", "Tap “p”, or drag it to the end."]);
  await expect(app.field("Type the word")).toHaveAttribute("spellcheck", "false");
  await app.field("Type the word").fill(spelling);
  await app.press("Check");
  await expect(page.locator(".saying")).toHaveText("Spelled right!");
});

test("a win against the first character is celebrated and kept, and offers the next", async ({ app, page }) => {
  test.slow();
  await app.open("chess");
  await app.press("Play the computer", "Start");
  const engine = strongPlayer();
  const game = new Chess();
  while (!game.isGameOver()) {
    const { san } = game.move(await engine.moveIn(game));
    await app.typeMoves(san);
    if (game.isGameOver()) break;
    await expect(app.moves).toHaveCount(game.history().length + 1);
    await expect(app.message).toContainText("Pip moved to");
    game.move((await app.moves.last().textContent()).replace(/^\d+\.+\s*/, ""));
  }
  engine.quit();
  await expect(page.locator(".remark").first()).toHaveText("You win!");
  await expect(app.message).toContainText("You moved to");
  await app.untilSaved();
  await page.reload();
  await app.press("Now play Hopper");
  await expect(page.locator(".plate").last()).toContainText("Hopper");
  await app.goTo("My stars");
  await expect(page.locator(".ladder .beaten")).toHaveText(/Pip/);
});

/** Parlour's own best level, over UCI. */
function strongPlayer() {
  const uci = spawn(process.env.PARLOUR_CLI ?? "target/debug/parlour", ["chess", "uci"]);
  const lines = createInterface(uci.stdout)[Symbol.asyncIterator]();
  return {
    async moveIn(game) {
      uci.stdin.write(`position startpos moves ${game.history({ verbose: true }).map(({ lan }) => lan).join(" ")}\ngo nodes 15000\n`);
      for (;;) {
        const best = (await lines.next()).value.match(/^bestmove (\w+)/);
        if (best) return best[1];
      }
    },
    quit: () => uci.stdin.end("quit\n"),
  };
}

test("friends get the same three, another day gives others, and two children keep their own", async ({ app, page, stranger: friend }) => {
  const play = async (child, date) => {
    await child.page.clock.setSystemTime(new Date(`${date}T12:00`));
    await child.open("today");
    await child.page.reload();
    await child.press("Show the answer", "Next", "Show the answer");
    await child.press("Next", "Show the answer", "Finish");
    return child.page.locator(".recap li").allTextContents();
  };
  const answers = await play(friend, "2027-03-01");
  await page.clock.setSystemTime(new Date("2027-03-01T08:00"));
  await app.open("today");
  await page.keyboard.type([...new Set(answers[0].replaceAll(" ", ""))].join(""));
  await app.press("Next");
  await app.field("Type it in English").fill(answers[1]);
  await app.press("Check", "Next", "Show the answer", "Finish");
  expect(await app.copied("Copy my result")).toBe("Parlour 2027-03-01\n⛄⭐ 🐷⭐ ♟️⬜");
  await app.field("What is your name?").fill("Ada");
  await app.press("Save");
  await app.untilSaved();
  const later = await play(app, "2027-03-04");
  expect(later.filter((answer) => answers.includes(answer))).toEqual([]);
  await app.press("My stars");
  await expect(page.locator(".days li")).toHaveText(["2027-03-04☆☆☆", "2027-03-01★★☆"]);
  await app.press("Who is playing?");
  await app.field("Someone new").fill("Ben");
  await page.keyboard.press("Enter");
  await expect(page.locator(".stars h2")).toHaveText("Ben’s stars ★ 0");
  await app.untilSaved();
  await page.reload();
  await app.press("Who is playing?", "Ada");
  await expect(page.locator(".stars h2")).toHaveText("Ada’s stars ★ 2");
});
