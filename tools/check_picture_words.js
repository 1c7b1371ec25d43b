// Checks the built-in hangman words: each emoji is from Emoji 12 or earlier, and each word is
// spelled as in Unicode CLDR's annotations of its emoji.
import { readFileSync } from "node:fs";

const NEWEST_EMOJI = 12;

/** @param {string} path */
const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");

/** Without vowel marks, which CLDR has on some words. @param {string} text */
const bare = (text) => ` ${text.toLowerCase().replace(/[\u064b-\u0652]|\ufe0f/g, "")} `;

/** @param {string} language @returns {Map<string, string>} each emoji's keywords and caption */
function annotations(language) {
  const path = `node_modules/cldr-annotations-full/annotations/${language}/annotations.json`;
  /** @type {Record<string, {default?: string[], tts?: string[]}>} */
  const all = JSON.parse(read(path)).annotations.annotations;
  const words = Object.entries(all).map(([emoji, { default: keywords = [], tts = [] }]) => {
    return /** @type {const} */ ([bare(emoji), bare([...tts, ...keywords].join(" | "))]);
  });
  return new Map(words);
}

/** @type {Record<string, {emoji_version: string}>} */
const emojiData = JSON.parse(read("node_modules/unicode-emoji-json/data-by-emoji.json"));
const columns = ["en", "ar", "fa"].map(annotations);

let checked = 0;
for (const row of read("src/packs/words/pictures.txt").trim().split("\n")) {
  const [emoji, ...words] = row.split("|");
  if (emoji === "#" || row.startsWith("//")) continue;
  if (!(Number(emojiData[emoji]?.emoji_version) <= NEWEST_EMOJI)) {
    console.error(`${emoji} is not in Emoji ${NEWEST_EMOJI}`);
    process.exitCode = 1;
  }
  for (const [column, word] of words.entries()) {
    if (!word) continue;
    const known = columns[column].get(bare(emoji));
    checked += 1;
    if (!known?.includes(bare(word))) {
      console.error(`${emoji} ${word} is not among:${known}`);
      process.exitCode = 1;
    }
  }
}
console.log(`${checked} picture words checked`);
