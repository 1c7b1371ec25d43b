// A `test` whose page object uses no pointer.
import { App, test as base } from "./app.js";

const MOST_TABS = 120;

export class KeyboardApp extends App {
  async tabTo(control) {
    await control.waitFor();
    for (let tabs = 0; tabs < MOST_TABS; tabs += 1) {
      if (await control.evaluate((it) => it === document.activeElement)) return;
      await this.page.keyboard.press("Tab");
    }
    throw new Error(`Tab never reaches ${control}`);
  }

  async send(control, ...keys) {
    await this.tabTo(control);
    for (const key of keys) await this.page.keyboard.press(key);
  }

  activate(control) {
    return this.send(control, "Enter");
  }

  async write(label, text) {
    await this.tabTo(this.field(label).first());
    await this.page.keyboard.type(text);
  }
}

export const test = base.extend({ app: ({ app }, use) => use(new KeyboardApp(app.page, app.url)) });
