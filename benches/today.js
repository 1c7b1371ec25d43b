// How many words of today's English come back from Pig Latin. $NLTK_DATA holds NLTK's corpora
// masc_tagged and product_reviews_2. The decoder's model has seen neither.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

import { report } from "./measure.js";
import { PARLOUR } from "./uci.js";

const CORPORA = `${process.env.NLTK_DATA}/corpora`;

/** MASC has a tag after each token, and a space before each mark and clitic. @param {string} genre */
function masc(genre) {
  const files = readFileSync(`${CORPORA}/masc_tagged/categories.txt`, "utf8").split(/\r?\n/).filter((line) => line.endsWith(` ${genre}`));
  const tagged = files.map((line) => readFileSync(`${CORPORA}/masc_tagged/${line.slice(0, -genre.length - 1)}`, "utf8")).join("\n");
  return tagged.replace(/_[^\s_]*(?=\s)/g, "").replace(/ (?=n['’]t\b|['’](s|m|d|ll|re|ve)\b|[.,!?:;)])/g, "");
}

/** Each sentence follows its annotations and "##". */
function reviews() {
  const folder = `${CORPORA}/product_reviews_2`;
  const lines = readdirSync(folder).flatMap((name) => readFileSync(`${folder}/${name}`, "utf8").split(/\r?\n/));
  return lines.flatMap((line) => line.split("##").slice(1)).join("\n");
}

/** @param {string} mode @param {string} input */
const translate = (mode, input) => execFileSync(PARLOUR[0], ["pig-latin", "--mode", mode], { input, encoding: "utf8", maxBuffer: 1e8 });
/** @param {string} text */
const words = (text) => text.match(/\p{L}+(?:['’]\p{L}+)*/gu) ?? [];

const texts = { Blogs: masc("blog"), "E-mail": masc("email"), Reviews: reviews() };
for (const [name, text] of Object.entries({ ...texts, Together: Object.values(texts).join("\n") })) {
  const [sent, received] = [words(text), words(translate("decode", translate("encode", text)))];
  if (sent.length !== received.length) throw new Error(`${name}: ${sent.length} words became ${received.length}`);
  const right = sent.filter((word, index) => word === received[index]).length;
  report(name, `${((100 * right) / sent.length).toFixed(2)}% of ${sent.length} words`);
}
