// Walks every screen, at its fullest, and looks for what a person would see as broken.
import { expect, test } from "./app.js";

const TEAMS = ["Thunderbolts", "الصقور الذهبية", "Red Pandas", "Owls", "The Marshmallows", "Team Rocket", "Foxes", "Blue Whales"];

/** Runs in the page, on the dialog if one is open. */
function faults() {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const isDrawn = (element) => element.checkVisibility() && !element.closest(".unseen, .paper, [aria-hidden=true], details:not([open]) > :not(summary)");
  const name = (element) => `${element.localName}.${element.className} “${element.textContent.trim().slice(0, 30)}”`;
  const scrollers = (element) => (element === root || !element.parentElement ? [] : [element.parentElement, ...scrollers(element.parentElement)])
    .filter((outer) => getComputedStyle(outer).overflowY !== "visible");
  const found = [];
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth || root.scrollWidth > root.clientWidth + 1) found.push("it scrolls sideways");

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [text, holder] = [walker.currentNode, walker.currentNode.parentElement];
    if (!isDrawn(holder) || holder.getBoundingClientRect().width <= 1 || holder.closest("option, textarea, .marks")) continue;
    const frame = holder.closest(".button, .card, .stage, .scoreboard li, .announcement, .clock, .toast");
    const scrolls = scrollers(text).some((outer) => /auto|scroll/.test(getComputedStyle(outer).overflowY) && frame?.contains(outer) && outer !== frame);
    for (const word of text.data.matchAll(/[\p{L}\p{M}]+/gu)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const [boxes, outer] = [[...range.getClientRects()].filter((box) => box.width > 0), frame?.getBoundingClientRect()];
      if (boxes.some((box) => Math.abs(box.top - boxes[0].top) > 2)) found.push(`“${word[0]}” is broken in ${name(holder)}`);
      const sticksOut = (box) => box.left < outer.left - 1 || box.right > outer.right + 1 || box.top + box.height / 4 < outer.top || box.bottom - box.height / 4 > outer.bottom;
      if (outer && !scrolls && boxes.some(sticksOut)) found.push(`“${word[0]}” sticks out of ${name(frame)}`);
    }
  }

  const seen = (element) => scrollers(element).map((outer) => outer.getBoundingClientRect()).reduce(common, element.getBoundingClientRect());
  function common(one, other) {
    return { left: Math.max(one.left, other.left), right: Math.min(one.right, other.right), top: Math.max(one.top, other.top), bottom: Math.min(one.bottom, other.bottom) };
  }
  const things = [...root.querySelectorAll("a, .button, select, input, textarea, summary, .keyboard, .board, .toast, .announcement, .stage, .clock")].filter(isDrawn);
  const boxes = things.map(seen);
  things.forEach((one, index) => things.slice(0, index).forEach((other, otherIndex) => {
    const { left, right, top, bottom } = common(boxes[index], boxes[otherIndex]);
    const isUnderTitle = other.closest(".dialog-title") && root.scrollTop > 0;
    if (right - left > 2 && bottom - top > 2 && !other.contains(one) && !isUnderTitle) found.push(`${name(one)} overlaps ${name(other)}`);
  }));
  return [...new Set(found)];
}

/** Each leaves one screen up, and starts from the one before. */
const SCREENS = {
  home: (app) => app.open("home"),
  async translator(app) {
    await app.goTo("Translator");
    await app.box.fill("The quick brown fox jumps over the lazy dog");
    await app.output.getByText("ownbray").click();
    expect((await app.output.boundingBox()).height).toBeGreaterThan(40);
  },
  async lesson(app) {
    await app.press("Learn");
    expect((await app.button("p").boundingBox()).width).toBeGreaterThan(44);
  },
  practice: (app) => app.press("Practise"),
  challenge: (app) => app.press("Challenge", "Show the answer"),
  hangman: (app) => app.goTo("Hangman"),
  words: (app) => app.press("Words"),
  async "list editor"(app) {
    await app.press("New list");
    await app.field("Paste a word").fill("predator,an animal that hunts\nprey,what it hunts");
  },
  async "lists, with a toast"(app) {
    await app.press("Save");
    await app.listMenu();
    await app.press("Delete", "New list");
    await app.field("Paste a word").fill("cat\ndog");
    await app.press("Save");
  },
  async spelling(app) {
    await app.goTo("Spell it");
    await app.press("Letters");
  },
  today: (app) => app.goTo("Today’s three"),
  stars: (app) => app.goTo("My stars"),
  classes: (app) => app.goTo("Classes"),
  async chess(app) {
    await app.goTo("Chess");
    const before = await app.page.locator(".board").boundingBox();
    await app.clickSquares("E2 E4 D7 D5 E4 E6");
    expect((await app.page.locator(".board").boundingBox()).width).toBe(before.width);
    if (app.page.viewportSize().width < 400) expect(before.width).toBe(app.page.viewportSize().width);
  },
  menu: (app) => app.activate(app.menu),
  opponents: (app) => app.press("Choose an opponent"),
  settings: (app) => app.press("Close", "Settings"),
  "free board": (app) => app.press("Close", "Free board"),
  puzzles: (app) => app.press("Puzzles", "Hint"),
  "where to play": (app) => app.press("Start a match"),
  async "match set-up"(app) {
    await app.press("Play on this screen");
    await app.field("Number of teams").selectOption("8");
    for (const [index, team] of TEAMS.entries()) await app.field(`Team ${index + 1}`).fill(team);
    await app.setOptions({ Rounds: { index: 0 }, Countdown: "10" });
  },
  "how to play": (app) => app.press("Start"),
  async "time is up, with the audience’s screen open"(app) {
    await app.press("Go!");
    await app.openScreen();
    await app.page.clock.setSystemTime(Date.now() + 60_000);
    await expect(app.page.locator(".clock")).toContainText("Time!");
  },
  async phrase(app) {
    for (let round = 0; round < 4; round += 1) await app.press("Show the answer", "Next round");
    await app.press("Go!", "Show the answer", "Owls was right");
  },
  "who was right": (app) => app.goToBeat("Winners"),
  standings: (app) => app.goToBeat("Standings"),
  async podium(app) {
    for (let round = 0; round < 3; round += 1) await app.press("Next round", "Show the answer");
    await app.press("Who won?");
    await app.goToBeat("First");
  },
};

/** One walk serves both sizes of a device, since walking takes longer than looking. */
const DEVICES = {
  phone: [{ width: 360, height: 640 }, { width: 844, height: 390 }],
  projector: [{ width: 1024, height: 768 }, { width: 1280, height: 720 }],
};

for (const [device, sizes] of Object.entries(DEVICES)) {
  for (const text of ["Usual", "Largest"]) {
    test.describe(`on a ${device}, with the ${text.toLowerCase()} text`, () => {
      test.use({ viewport: sizes[0], hasTouch: device === "phone" });

      test("nothing is clipped, overlaps or breaks mid-word", async ({ app, page }) => {
        test.slow();
        await app.open("home");
        await app.press("Settings", text, "Close");
        const speak = await app.interpreter();
        for (const [name, show] of Object.entries(SCREENS)) {
          await show(app);
          for (const [language, order] of [["ar", sizes], ["en", sizes.toReversed()]]) {
            await speak(language);
            for (const size of order) {
              await page.setViewportSize(size);
              if (process.env.PARLOUR_SHOTS) await page.screenshot({ path: `${process.env.PARLOUR_SHOTS}/${size.width}-${text}-${language}-${name}.png` });
              expect.soft(await page.evaluate(faults), `${name} in ${language} at ${size.width}`).toEqual([]);
            }
          }
        }
      });
    });
  }
}
