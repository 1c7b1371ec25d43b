// Prints the names that head a column of words in some language, from the CLDR data in Node:
//   node tools/language_names.js > src/lists/languages.txt
// Every visitor downloads the table, so it holds only the languages that are most taught.

const TAUGHT = "ar cs da de el en es fa fi fr he hi hu id it ja ko la nl no pl pt ro ru sv th tr uk ur vi zh".split(" ");
/** Teachers who write in these may name any of the taught languages. */
const WRITTEN = "ar de en es fa fr it nl pl pt ru tr uk".split(" ");
/** These codes are likelier to be words. */
const WORDS = "da el he hi id ja la no".split(" ");

/** @param {string} language @param {string} locale */
const nameOf = (language, locale) =>
  (new Intl.DisplayNames([locale], { type: "language" }).of(language) ?? language).toLocaleLowerCase(locale).replace(/\s/g, "");

console.log(`# Written by tools/language_names.js from Unicode CLDR ${process.versions.cldr}.`);
for (const language of TAUGHT) {
  const names = (language === "en" ? TAUGHT : [language, ...WRITTEN]).map((locale) => nameOf(language, locale));
  console.log(`language: ${[...new Set(WORDS.includes(language) ? names : [language, ...names])].join(" ")}`);
}
