// Which licences Parlour takes a crate under, and what the crate's own files say for each.

/** @typedef {import("./crates.js").Crate} Crate */

/** The only licences that may ship, the preferred first. Each pattern finds the terms in a file. @type {Record<string, RegExp>} */
const TERMS = {
  MIT: /Permission\s+is\s+hereby\s+granted,\s+free\s+of\s+charge,\s+to\s+any\s+person\s+obtaining\s+a\s+copy\s+of\s+this\s+software[^]*?DEALINGS\s+IN\s+THE\s+SOFTWARE\.?/,
  Zlib: /This\s+software\s+is\s+provided\s+.as-is[^]*?source\s+distribution\./,
  "Apache-2.0": /Apache License\s+Version 2\.0, January 2004[^]*?additional\s+liability\./,
  "BSD-3-Clause": /Redistribution\s+and\s+use[^]*?SUCH\s+DAMAGE\./,
  "BSL-1.0": /Boost Software License[^]*?DEALINGS\s+IN\s+THE\s+SOFTWARE\./,
  "Unicode-3.0": /NOTICE TO USER[^]*?authorization\s+of\s+the\s+copyright\s+holder\./,
  "Unicode-DFS-2016": /(NOTICE TO USER|Permission\s+is\s+hereby\s+granted[^.]*?Unicode\s+data)[^]*?authorization\s+of\s+the\s+copyright\s+holder\./,
};

/** One licence for each part of an expression such as "(MIT OR Apache-2.0) AND Unicode-3.0". @param {Crate} crate */
export function licencesOf({ name, license }) {
  if (/\([^)]* AND /.test(license)) throw new Error(`${name}: cannot read the licence "${license}"`);
  return license.split(" AND ").map((part) => {
    const choices = part.replace(/[()]/g, "").split(/ OR |\s*\/\s*/);
    const chosen = Object.keys(TERMS).find((licence) => choices.includes(licence));
    if (!chosen) throw new Error(`${name} is under "${license}", which may not ship`);
    return chosen;
  });
}

/** A holder's name may run on to the next line, so a notice lasts to the end of its paragraph. @param {string} text */
function copyrightsIn(text) {
  const notices = text.match(/^[ \t]*(Copyright\b|©|\([Cc]\) \d).*(\n(?![ \t]*Copyright\b)[ \t]*[^\s=`-].*)*/gm) ?? [];
  const isBlankForm = /[[{<](yyyy|year)|^Copyright (and|notice|License)/i;
  return notices.map((notice) => notice.trim().replace(/\s+/g, " ")).filter((notice) => !isBlankForm.test(notice));
}

/**
 * Some crates publish no licence file, or one that names nobody. Their authors are credited instead.
 * @param {Crate} crate @param {string} licence @returns {{terms: string | undefined, credit: string}}
 */
export function noticeOf({ name, authors, papers }, licence) {
  const pattern = TERMS[licence];
  const texts = papers.map(({ text }) => text).filter((text) => pattern.test(text));
  const copyrights = texts.flatMap((text) => copyrightsIn(text.replace(new RegExp(pattern, "g"), "\n\n")));
  // Apache's terms ask for the whole of a NOTICE file.
  const remarks = papers.filter((paper) => /^notice/i.test(paper.name)).map(({ text }) => text.trim());
  const holders = authors.map((author) => author.replace(/\s*<.*>/, "")).filter(Boolean).join(", ") || `the authors of ${name}`;
  const namesNobody = /^Copyright( \(c\))?[\d -]*$/;
  const lines = (copyrights.length > 0 ? copyrights : ["Copyright"]).map((line) => (namesNobody.test(line) ? `${line} ${holders}` : line));
  return { terms: texts[0]?.match(pattern)?.[0], credit: [...new Set([...lines, ...remarks])].join("\n") };
}
