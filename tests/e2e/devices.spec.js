import { execFileSync } from "node:child_process";

import { Chess } from "chess.js";
import { Key } from "selenium-webdriver";

import { App, expect, test as staticTest } from "./app.js";
import { choose, chooseList, test } from "./room-app.js";
import { BROWSERS, handsOf, withBrowser } from "./webdriver.js";

const GAMES = ["Hangman", "Pig Latin", "Gibberish", "Chess puzzle"];
const LETTERS = { king: "k", queen: "q", rook: "r", bishop: "b", knight: "n", pawn: "p" };

/** The puzzle on an English phone. */
async function gameOn(phone) {
  const game = new Chess();
  game.clear();
  for (const label of await phone.page.locator(".square.occupied").evaluateAll((squares) => squares.map((square) => square.ariaLabel))) {
    const [square, colour, piece] = label.split(/,? /);
    game.put({ type: LETTERS[piece], color: colour[0] }, square.toLowerCase());
  }
  return new Chess(game.fen().replace(" w ", ` ${(await phone.message.textContent())[0].toLowerCase()} `));
}

const solvers = {
  async Hangman(phone, answer) {
    for (const letter of new Set(answer.replaceAll(" ", ""))) await phone.page.keyboard.press(letter);
  },
  "Pig Latin": (phone, answer) => phone.answer(answer),
  Gibberish: (phone, answer) => phone.answer(answer),
  async "Chess puzzle"(phone, moves) {
    for (const [ply, move] of moves.entries()) {
      if (ply % 2 === 0) await phone.move(move);
      else await expect(phone.page.locator(".arrived")).toHaveAttribute("data-square", move.to.toUpperCase());
    }
  },
};

test("three phones play every kind of round, through a drop, reloads and a restart of the relay", async ({ app, page, host, code, phone }, testInfo) => {
  test.slow();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  expect(page.url()).toBe(`${host.url}#/match`);
  await page.screenshot({ path: testInfo.outputPath("lobby.png") });
  expect(execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", testInfo.outputPath("lobby.png")], { encoding: "utf8" })).toMatch(new RegExp(`^${host.url}#/join/${code}/\\w{12}\n$`));

  const [ada, bo, layla] = [await phone("Ada"), await phone("<Bo>"), await phone("ليلى", { locale: "ar" })];
  await expect(layla.page.locator("html")).toHaveAttribute("dir", "rtl");
  expect(await ada.page.evaluate(() => performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/\w+(?=-\w+\.wasm)/) ?? []))).toEqual(["guest"]);
  await expect(page.locator(".arrivals li")).toHaveText(["Ada", "<Bo>", "ليلى"]);
  await app.press("Screen, remote and network");
  const screen = await app.openScreen();
  await app.press("Close");
  await choose(app, GAMES, () => app.field("Rounds").selectOption("1"));
  await app.press("Start");

  const mishaps = [
    () => ada.page.evaluate(() => window.deafen()),
    async () => {
      await host.stop();
      for (const device of [app, screen, ada]) await expect(device.warning).toContainText(/cut off/i);
      await host.start();
    },
    () => Promise.all([page.reload(), layla.page.reload()]),
  ];
  for (let round = 1; round <= 5; round += 1) {
    await expect(ada.page.locator(".caption")).toContainText(`Round ${round} of 5`);
    await expect(screen.page.locator(".player-progress p")).toHaveText("0 of 3 have answered");
    const game = (await page.locator(".caption").textContent()).split(" · ")[1];
    await app.press("Show me the answer");
    const written = await page.locator(".peek b").textContent();
    const board = game === "Chess puzzle" && (await gameOn(ada));
    const answer = board ? written.replace(/\d+[.…] /g, "").split(" ").map((move) => board.move(move)) : written;
    await mishaps[round - 1]?.();
    await expect(layla.page.locator(".caption")).toBeVisible();
    for (const player of [ada, layla]) await solvers[game](player, answer);
    await expect(ada.outcome).toHaveText("Sent, and right! Wait for the others.", { timeout: 20_000 });
    await expect(screen.page.locator(".player-progress p")).toHaveText("2 of 3 have answered", { timeout: 20_000 });
    await expect(screen.page.locator(".cell.found")).toHaveCount(0);
    expect(Buffer.concat(bo.frames).includes(written), "the answer is in the frames").toBe(false);
    expect(Buffer.concat(bo.frames).includes("Ada"), "another player is in the frames").toBe(false);
    await app.press("Show the answer");
    await expect(ada.outcome).toHaveText(`You earn 10!${round < 5 ? " · Place 1" : ""}`);
    await expect(bo.outcome).toHaveText("No points this time");
    if (board) await expect(screen.page.locator(".arrow.ink-G")).toHaveCount(1);
    await expect(screen.page.locator(".corner b")).toHaveText(code);
    await app.press(round < 5 ? "Next round" : "Who won?");
  }
  await screen.expectPodium(["Ada ليلى 50 points"]);
  await expect(screen.page.locator("main")).not.toContainText("<Bo>");
  await expect(bo.page.locator(".own-place")).toContainText("Well played!");
  expect(await app.download(await app.reach("Download the results"))).toContain("3,<Bo>,0");
});

test("teams share their players' points, a near miss is accepted, and a team with no device is ticked", async ({ app, page, phone }) => {
  await chooseList(app, ["red hen"], ["Pig Latin"], () => app.field("Number of teams").selectOption("2"));
  const [ada, bo] = [await phone("Ada"), await phone("Bo")];
  await bo.press("Team 1");
  await expect(page.locator(".arrivals [data-team='0']")).toHaveCount(2);
  await app.press("Start");
  await ada.answer("red hen");
  for (const typed of ["red hn", "rod hen", "bed pen"]) await bo.answer(typed);
  await expect(page.locator(".player-progress p")).toHaveText("2 of 2 have answered");
  await app.press("Show the answer");
  await expect(app.scores).toHaveText(["5", "0"]);
  await app.goToBeat("Misses");
  await app.press("Accept red hn", "Team 2 was right");
  await expect(app.scores).toHaveText(["10", "10"]);
  await expect(bo.outcome).toHaveText("You earn 10!");
});

test("a party stumps the room, guesses the author, and runs on by itself to the last screen", async ({ app, page, phone }) => {
  await page.clock.install();
  const [ada, bo, cy] = [await phone("Ada"), await phone("Bo"), await phone("Cy")];
  const faceOn = (device, where) => device.page.locator(`${where} .avatar svg`).first().innerHTML();
  const dealt = await faceOn(ada, "header");
  await ada.press("Change my face");
  await expect.poll(() => faceOn(app, ".arrivals")).not.toBe(dealt);
  await expect.poll(() => faceOn(ada, "header")).toBe(await faceOn(app, ".arrivals"));

  await app.press("Grown-ups");
  await choose(app, ["Stump the room"], () => app.dialog.getByRole("checkbox", { name: "Pig Latin" }).uncheck());
  await app.press("Start");
  await expect(page.locator("main")).toContainText("No word has been sent in yet");
  const prompt = await page.locator(".ask .fitted").textContent();
  for (const [player, word, news] of [[ada, "lynx", "Sent: lynx"], [bo, "fucker", "it waits for the host"]]) {
    await player.field(prompt).fill(word);
    await player.press("Send");
    await expect(player.page.locator(".door")).toContainText(news);
  }
  await expect(page.locator("main")).not.toContainText("lynx");
  await app.press("Look over the words 1");
  await expect(app.button("Allow")).toHaveCount(1);
  await app.press("Close", "Start");
  await expect(ada.outcome).toContainText("This one is yours");
  await expect(bo.cells).toHaveCount(4);
  await expect(page.locator(".player-progress :is(h2, .who, p)")).toHaveText([prompt, "0 of 2 have answered"]);
  await bo.page.keyboard.type("elynx");
  await cy.page.keyboard.type("abcdefghi");

  await expect(app.revealed).toHaveText("lynx");
  await page.clock.fastForward(4_000);
  for (const [player, suspect] of [[ada, "Cy"], [bo, "Ada"], [cy, "Bo"]]) await player.press(suspect);
  await expect(page.locator(".authors")).toHaveText("Ada");
  await app.press("Pause");
  await page.reload();
  await page.clock.fastForward(60_000);
  await expect(page.locator(".tally")).toHaveText("1 of 2 knew");
  await app.press("Pause");
  for (const beat of ["Winners", "Third", "Second", "First", "Everyone"]) {
    await page.clock.fastForward(6_000);
    await expect(page.locator("[data-beat]")).toHaveAttribute("data-beat", beat);
  }
  await expect(page.locator(".awards li")).toHaveText(["BoBest detective: 1 unmasked", "AdaHardest word: 1 stumped", "CyBoldest guesser: 9 wide of the mark"]);
  await expect(bo.page.locator(".own-place")).toContainText("Place 1");
  await app.button("Another game").dblclick();
  await expect(page.locator(".arrivals li")).toHaveText(["Ada", "Bo", "Cy"]);
});

test("the room votes on its moves against the computer, which replies while the host is on the home screen", async ({ app, page, phone }) => {
  const phones = [await phone("Ada"), await phone("Bo"), await phone("Cy")];
  await choose(app, ["The room against the computer"]);
  await app.press("Start");
  for (const [index, file] of [..."dee"].entries()) await phones[index].move({ from: `${file}2`, to: `${file}4` });
  await expect(app.message).toHaveText("The room moved to E4");
  await expect(page.locator(".arrow")).toHaveCount(2);
  await expect(page.locator(".task")).toHaveText(/^Move 1e4\s×\s2\sd4\s×\s1$/);
  // The computer replies even if the host has gone home before it has thought.
  await app.button("Next move").evaluate((button) => {
    button.click();
    location.hash = "#/home";
  });
  await expect(phones[0].message).toContainText("Hopper moved to");
  await app.press("Carry on: Match");
  await expect(phones[0].page.locator(".task")).toContainText("Vote by making a move");
  await phones[0].move({ from: "g1", to: "f3" });
  await expect(phones[0].outcome).toHaveText("Your vote is in.");
  await app.press("Count the votes");
  await expect(phones[1].message).toHaveText("The room moved to F3");
});

test("the host looks after names, seats and the door", async ({ app, page, code, phone }) => {
  const ada = await phone("Ada");
  const other = await phone(null, { route: "" });
  for (const typed of ["000000", [...code].map((digit) => "٠١٢٣٤٥٦٧٨٩"[digit]).join("")]) {
    await other.field("Room code").fill(typed);
    await other.press("Next");
    if (typed === "000000") await expect(other.page.locator(".problem")).toContainText("No room has that code");
  }
  await other.field("Your name").waitFor();
  await other.join("fuckface");
  await expect(other.page.locator(".door")).toContainText("The host will look at that name");
  await app.press("Players 1");
  await expect(page.locator("body")).not.toContainText("fuckface");
  await other.press("Back");
  await other.join(" ADA ");
  await expect(other.page.locator(".problem")).toContainText("Somebody has that name");
  await other.press("I was playing on another device");
  await app.press("Give the seat");
  await expect(other.page.locator("header .brand")).toHaveText("Ada");
  await expect(ada.button("Join")).toBeVisible();
  await app.field("Ada").fill("Ada L");
  await app.field("Lock the room").check();
  await expect(other.page.locator("header .brand")).toHaveText("Ada L");
  await ada.join("Zed");
  await expect(ada.page.locator(".problem")).toContainText("locked");
  await app.press("Remove");
  await other.page.reload();
  await expect(other.page.locator(".door")).toContainText("taken you out");
  await app.press("Let back", "Close");
  await expect(other.page.locator(".door")).toContainText("You’re in!");
  await app.press("Screen, remote and network", "Close the room");
  await expect(other.page.locator(".problem")).toContainText("closed the room");
});

test("a television follows, the remote runs the match, and the clock ends a round that a latecomer joins", async ({ app, phone }) => {
  await chooseList(app, ["zebra"], ["Hangman"], () => app.field("Countdown").selectOption("10"));
  const [television, remote] = [await phone(null, { viewport: { width: 1280, height: 720 } }), await phone()];
  for (const [device, role] of [[television, "This is the big screen"], [remote, "This is the host’s remote"]]) {
    await device.page.getByText("Not a player?").click();
    await device.press(role);
  }
  await expect(television.page.locator(".qr")).toBeVisible();
  await app.press("Screen, remote and network");
  await app.field("The number on your phone").fill(await remote.page.locator(".code").textContent());
  await app.press("Pair", "Close", "Start");
  await remote.page.getByTitle("Pause the clock").tap();
  await expect(remote.page.locator(".peek")).toHaveText("zebra");
  const late = await phone("Late");
  await late.press("Q", "E");
  await expect(television.page.locator(".player-progress li")).toHaveAttribute("style", /calc\(11 /);
  expect(Buffer.concat(television.frames).includes("zebra")).toBe(false);
  await remote.page.getByTitle("Start the clock").tap();
  await expect(late.outcome).toContainText("No points", { timeout: 20_000 });
  await remote.press("Who won?");
  await expect(app.winner).toBeVisible();
});

test("a closed tab comes back to its seat, a second tab of the host takes over, and a stranger cannot host", async ({ app, host, context, phone }) => {
  const ada = await phone("Ada");
  const again = await ada.page.context().newPage();
  await ada.page.close();
  await again.goto(host.url);
  await expect(again.locator("header .brand")).toHaveText("Ada");
  const second = new App(await context.newPage(), host.url);
  await second.open("match");
  await expect(app.warning).toContainText("Another tab is hosting");
  await app.press("Start");
  await expect(second.warning).toContainText("Another tab is hosting");
  await expect(again.locator(".how-to")).toBeVisible();
  await app.press("Go!");
  await expect(again.locator(".caption")).toContainText("Round 1");

  const stranger = await phone(null, { route: "match" });
  await stranger.press("Invite players");
  await expect(stranger.page.locator("main")).toContainText("open the address that “parlour host” prints");
});

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`a phone plays in ${name}`, async ({ app, host, code }) => {
    test.slow();
    await chooseList(app, ["red hen"], ["Pig Latin"]);
    await withBrowser(browser, async (driver) => {
      const { find, expectText } = handsOf(driver);
      await driver.get(`http://127.0.0.1:${host.port}/#/join/${code}`);
      await (await find(".door input")).sendKeys("Ada", Key.ENTER);
      await expectText(".door h2", /You’re in/);
      await app.press("Start");
      await driver.navigate().refresh();
      await (await find(".reply input")).sendKeys("red hen", Key.ENTER);
      await expectText(".outcome", /You earn 10/);
    });
  });
}

staticTest("from a static host, Invite players says what is needed", async ({ app }) => {
  await app.open("hangman");
  await app.press("Start a match", "Invite players");
  await expect(app.page.locator(".problem")).toContainText("start “Host a room”");
});
