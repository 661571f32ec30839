// Finds the sections of the manual that have every word of a question.

/** @typedef {{ link: string, page: string, heading: string, text: string }} Section */

/** Without capitals and accents, so that “misere” finds “Misère”. @param {string} text */
const plain = (text) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

/** The best first, each with the text around its first word. @param {Section[]} sections @param {string} question */
export function search(sections, question) {
  const words = plain(question).match(/\S+/g) ?? [];
  const found = sections.flatMap((section) => {
    const [heading, text] = [plain(section.heading), plain(section.text)];
    const scores = words.map(
      (word) => (heading.includes(word) ? 10 : 0) + Math.min(text.split(word).length - 1, 5),
    );
    if (words.length === 0 || scores.includes(0)) return [];
    const start = text.lastIndexOf(" ", text.indexOf(words[0] ?? "") - 50) + 1;
    const end = text.indexOf(" ", start + 180);
    const cut = end < 0 ? section.text.slice(start) : `${section.text.slice(start, end)} …`;
    const excerpt = start > 0 ? `… ${cut}` : cut;
    const score = scores.reduce((sum, score) => sum + score, heading === words.join(" ") ? 20 : 0);
    return [{ ...section, excerpt, score }];
  });
  return found.sort((one, other) => other.score - one.score);
}
