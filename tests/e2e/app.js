// The page objects, and a `test` that fails on any console error or request to another origin.
import { readFile, writeFile } from "node:fs/promises";

import { test as base, expect } from "@playwright/test";

import { serve } from "../../tools/static_host.js";

export { expect };

/** What is chosen beside the logo, and what is in the menu. `press` takes a person's way to either. */
const MODES = ["Translate", "Learn", "Practise", "Challenge", "Game", "Free board", "Puzzles"];
const IN_MENU = [
  "Settings", "Teams", "Match", "Start a match", "Secret word", "Open a homework file", "Restore a backup", "Present",
  "Copy a link", "Download", "Open a file", "Reveal a letter", "Picture and misses",
  "Load a game", "New game", "Choose an opponent", "Resign, export, print", "Flip the board", "Draw", "Comment", "Redo",
  "First move", "Last move", "Type moves", "Castling and en passant", "Previous", "Print or send",
  "Download the results", "Lobby", "Open the audience’s screen", "End the match", "Screen, remote and network",
  "Stop here and hand in", "Someone else’s turn",
  "Play the hardest again", "Give it out again", "Move…", "Delete the report",
];

export class App {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.dialog = page.getByRole("dialog");
    this.menu = page.locator("header .tools > .button").last();
    this.setUp = page.locator(".set-up");
    this.toast = page.locator(".toast:visible");
    this.warning = page.locator(".warning");
    this.box = page.locator(".source textarea");
    this.output = page.locator("output");
    this.message = page.locator(".message");
    this.remarks = page.locator(".remarks");
    this.moves = page.locator(".moves button");
    this.headline = page.locator(".headline");
    this.scores = page.locator(".scoreboard b");
    this.revealed = page.locator(".the-answer");
    this.winner = page.locator(".podium h2");
    this.cells = page.locator(".cell");
  }

  async open(route = "translate/pig-latin") {
    await this.page.goto(`${this.url}#/${route}`);
    await this.page.locator("main").waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) {
      if (MODES.includes(name)) await this.chooseTab(name);
      else await this.activate(await this.reach(name));
    }
  }

  chooseTab(name) {
    return this.page.getByRole("tab", { name, exact: true }).click();
  }

  /** Gives a button, with the menu opened if it is in there. */
  async reach(name) {
    await this.page.locator("main").waitFor();
    const isInMenu = IN_MENU.includes(name) && !(await this.dialog.count()) && !(await this.button(name).count());
    if (isInMenu) await this.activate(this.menu);
    return this.button(name);
  }

  activate(control) {
    return control.click();
  }

  /** Goes from a game to the set-up for teams at one screen. */
  async openSetUp() {
    await this.press("Start a match", "Play on this screen");
  }

  /** Makes these choices under a match's Options. A select takes an option, and a check box takes true. */
  async setOptions(choices) {
    await this.press("Options");
    for (const [label, choice] of Object.entries(choices)) {
      const field = this.dialog.locator(this.field(label));
      await (choice === true ? field.check() : field.selectOption(choice));
    }
    await this.press("Done");
  }

  async startMatch(choices = {}) {
    await this.setOptions({ ...choices, "We know how to play": true });
    await this.press("Start");
  }

  /** Ticks these games' cards, and no others. */
  async chooseGames(...names) {
    for (const name of names) if ((await this.button(name).getAttribute("aria-pressed")) === "false") await this.press(name);
    const ticked = await this.page.locator(".game-cards [aria-pressed=true]").evaluateAll((cards) => cards.map((card) => card.querySelector("b").textContent));
    await this.press(...ticked.filter((name) => !names.includes(name)));
  }

  /** Presses Next until the show is at this beat. */
  async goToBeat(name) {
    const stage = this.page.locator("[data-beat]");
    for (let beat; (beat = await stage.getAttribute("data-beat")) !== name; ) {
      await this.press("Next");
      await expect(stage).not.toHaveAttribute("data-beat", beat);
    }
  }

  /** Goes to the winner, and checks who stands on the podium, from first to third, with their points. */
  async expectPodium(steps) {
    await this.goToBeat("First");
    const standing = (all) => all.sort((one, other) => one.dataset.place - other.dataset.place)
      .map((step) => [...step.querySelectorAll("bdi, .block span")].map((part) => part.textContent).join(" ")).filter(Boolean);
    await expect.poll(() => this.page.locator(".step").evaluateAll(standing)).toEqual(steps);
  }

  /** Opens a room, and gives its code. */
  async invite() {
    await this.press("Invite players");
    await expect(this.page.locator(".qr")).toBeVisible();
    return this.page.locator(".code").textContent();
  }

  field(label) {
    return this.page.getByLabel(label).and(this.page.locator("input, textarea, select"));
  }

  async goTo(pane) {
    await this.activate(this.page.locator("a.brand"));
    await this.activate(this.page.getByRole("link", { name: new RegExp(`^${pane}`) }));
  }

  async speak(code) {
    await this.activate(this.menu);
    await this.page.locator(".language select").selectOption(code, { force: true });
    await expect(this.page.locator("html")).toHaveAttribute("lang", code);
    await this.page.keyboard.press("Escape");
  }

  /** Gives a way to change the language from another tab, which works behind a dialog too. */
  async interpreter() {
    const other = await this.page.context().newPage();
    await other.goto(`${this.url}#/home`);
    await this.page.bringToFront();
    return async (code) => {
      await other.locator(".language select").selectOption(code);
      await expect(this.page.locator("html")).toHaveAttribute("lang", code);
    };
  }

  async openFile(name, content, button = "Open a file") {
    const path = base.info().outputPath(name);
    await writeFile(path, Buffer.from(content));
    const chooser = this.page.waitForEvent("filechooser");
    await this.press(button);
    await (await chooser).setFiles(path);
  }

  async dropFile(name, content) {
    const dataTransfer = await this.page.evaluateHandle(([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    }, [name, [...Buffer.from(content)]]);
    await this.page.dispatchEvent("main", "drop", { dataTransfer });
  }

  async download(control) {
    const download = this.page.waitForEvent("download");
    await control.click();
    return readFile(await (await download).path(), "utf8");
  }

  async copied(button) {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.press(button);
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).not.toBe("");
    return read();
  }

  square(name) {
    return this.page.getByRole("button", { name: new RegExp(`^${name}\\b`) });
  }

  async centre(name) {
    const { x, y, width, height } = await this.square(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async clickSquares(names) {
    for (const name of names.split(" ")) await this.square(name).click();
  }

  async drag(from, to, button = "left") {
    const [start, end] = [await this.centre(from), await this.centre(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down({ button });
    await this.page.mouse.move(end.x, end.y, { steps: 4 });
    await this.page.mouse.up({ button });
  }

  async typeMoves(...moves) {
    if (await this.page.evaluate(() => matchMedia("(pointer: coarse)").matches) && !(await this.field("Type a move").isVisible())) await this.press("Type moves");
    for (const move of moves) {
      await this.field("Type a move").fill(move);
      await this.page.keyboard.press("Enter");
    }
  }

  async loadGame(text) {
    await this.press("Load a game");
    await this.field("Paste a game").fill(text);
    await this.press("Load");
  }

  async setSecret(word, hint = "") {
    if (!this.page.url().endsWith("#/match")) await this.press("Words");
    await this.press("Secret word");
    await this.field("Word or phrase").fill(word);
    await this.field("Hint").fill(hint);
    await this.press("Play");
    await expect(this.dialog).toBeHidden();
  }

  async addList(name, text, from = "Words") {
    await this.press(from, "New list");
    await this.field("Paste a word").fill(text);
    await this.field("Name of the list").fill(name);
    await this.press("Save and play");
    await expect(this.dialog).toBeHidden();
  }

  async listMenu(name) {
    await this.goTo("My lists");
    await this.page.locator(".shelf li").filter({ hasText: name }).first().getByRole("button", { name: "More" }).click();
  }

  async deleteList(name) {
    await this.listMenu(name);
    await this.press("Delete");
    await this.page.goBack();
    await this.page.goBack();
  }

  /** A read waits for every write that has begun. */
  async untilSaved() {
    // A save begins 30 ms after its change.
    await this.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 40)));
    await this.page.evaluate(() => new Promise((resolve) => {
      indexedDB.open("parlour").onsuccess = ({ target }) => (target.result.transaction("saves").objectStore("saves").count().onsuccess = resolve);
    }));
  }

  /** The text of every save. */
  stored() {
    return this.page.evaluate(() => new Promise((resolve) => {
      indexedDB.open("parlour").onsuccess = ({ target }) => (target.result.transaction("saves").objectStore("saves").getAll().onsuccess = (read) => resolve(read.target.result.join("\n")));
    }));
  }

  async openScreen() {
    const opened = this.page.context().waitForEvent("page");
    await this.press("Open the audience’s screen");
    return new App(await opened, this.url);
  }

  /** Opens Recently replaced, and gives its rows. */
  async replaced() {
    await this.press("Settings", "Recently replaced");
    return this.page.locator(".replaced li");
  }

  async bringBack(text) {
    await (await this.replaced()).filter({ hasText: text }).first().getByRole("button", { name: "Bring back" }).click();
  }

  async undoToast() {
    await this.toast.getByRole("button", { name: "Undo" }).click();
  }

  /** Playwright can only press the keys of a US keyboard. */
  async typeKey(key, modifiers = {}) {
    await this.page.dispatchEvent("body", "keydown", { key, ...modifiers });
  }

  async expectMask(mask) {
    const cells = async () => (await this.cells.allTextContents()).map((cell) => cell || "_");
    await expect.poll(async () => (await cells()).join("").replaceAll("\u200d", "")).toBe(mask);
  }

  /** How many pages the sheet takes on A4, and on Letter. The PDFs stay with the test's results. */
  async printedPages(name) {
    await this.page.waitForFunction(() => window.printsAsked.shift());
    const counts = [];
    for (const format of ["A4", "Letter"]) {
      const pdf = await this.page.pdf({ format, path: base.info().outputPath(`${name}-${format}.pdf`) });
      counts.push(pdf.toString("latin1").match(/\/Type \/Page\b/g).length);
    }
    return counts;
  }

  async overflow() {
    return this.page.locator("html").evaluate((html) => ({
      across: html.scrollWidth > html.clientWidth,
      down: html.scrollHeight > html.clientHeight,
    }));
  }
}

export async function useWatched(app, expectedErrors, use) {
  const context = app.page.context();
  // With a real print under way, the browser would make no PDF.
  await context.addInitScript(() => Object.assign(window, { printsAsked: [], print: () => window.printsAsked.push(true) }));
  const faults = [];
  context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("request", (request) => {
    const isOurs = new URL(request.url()).origin === new URL(app.url).origin || /^(file|blob|data):/.test(request.url());
    if (!isOurs) faults.push(`request to ${request.url()}`);
  });
  await use(app);
  expect(faults.filter((fault) => !expectedErrors.test(fault))).toEqual([]);
}

export const test = base.extend({
  permissions: ["clipboard-read", "clipboard-write"],
  hostOptions: [{}, { option: true }],
  expectedErrors: [/(?!)/, { option: true }],

  host: async ({ hostOptions }, use) => {
    const host = await serve("dist", hostOptions);
    await use(host);
    host.close();
  },

  app: ({ page, host, expectedErrors }, use) => useWatched(new App(page, host.url), expectedErrors, use),

  /** Another person's browser, which shares no storage with the first. */
  stranger: async ({ browser, host, expectedErrors }, use) => {
    const page = await browser.newPage();
    await useWatched(new App(page, host.url), expectedErrors, use);
    await page.close();
  },
});
