import { App, expect, test } from "./app.js";

/** Stops the page at its first frame, and returns the way to let it go on. */
async function openFirstFrame({ page, url }, route) {
  await page.addInitScript(() => {
    const [request, held] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (callback) => held.push(callback);
    window.goOn = () => {
      window.requestAnimationFrame = request;
      held.forEach((callback) => request(callback));
    };
  });
  await page.goto(`${url}#/${route}`);
  await page.locator("main[aria-busy]").waitFor();
  return async () => {
    await page.evaluate(() => window.goOn());
    await page.locator("main:not([aria-busy])").waitFor();
  };
}

const PANES = {
  "translate/pig-latin": {
    control: "textarea",
    play: (app) => app.box.pressSequentially("pig"),
    expectPlayed: (app) => expect(app.output).toHaveText("igpay"),
  },
  chess: {
    control: ".board",
    play: (app) => app.clickSquares("E2 E4"),
    expectPlayed: (app) => expect(app.square("E4")).toHaveAccessibleName("E4, white pawn"),
  },
  hangman: {
    control: ".keyboard",
    play: (app) => app.press("Q"),
    expectPlayed: (app) => expect(app.page.locator(".key[aria-disabled]")).toHaveText("Q"),
  },
};

for (const [route, { play, expectPlayed }] of Object.entries(PANES)) {
  test(`${route} plays in its first frame, and that move is kept`, async ({ app, page, context }) => {
    const goOn = await openFirstFrame(app, route);
    await play(app);
    await expectPlayed(app);
    await expect(page.getByRole("navigation")).toHaveCount(0);
    await goOn();
    await expect(page.getByRole("navigation")).toBeVisible();
    await expectPlayed(app);
    const again = new App(await context.newPage(), app.url);
    await again.open(route);
    await expectPlayed(again);
  });
}

for (const locale of ["en", "ar", "fa"]) {
  for (const [width, height] of [[1024, 768], [1920, 1080], [390, 844], [360, 740]]) {
    test(`nothing to press shifts after the first frame, ${locale} at ${width}`, async ({ app, browser }) => {
      for (const [route, { control }] of Object.entries(PANES)) {
        const page = await browser.newPage({ locale, viewport: { width, height } });
        const goOn = await openFirstFrame(new App(page, app.url), route);
        const before = await page.locator(control).boundingBox();
        await goOn();
        expect.soft(await page.locator(control).boundingBox(), route).toEqual(before);
        await page.close();
      }
    });
  }
}

test("a damaged save of another pane is reported at once", async ({ app, page }) => {
  await page.addInitScript(() => (localStorage["parlour.hangman"] = "damaged"));
  await app.open("chess");
  await expect(app.warning).toContainText("damaged");
});

test("the tab gets its icon", async ({ app, page }) => {
  await app.open();
  await expect(page.locator("link[rel=icon]")).toHaveAttribute("href", /^data:image\/svg/);
});
