// The manual as it is built: its pages, its links and its search.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { search } from "../../www/manual/search.js";
import { expect, inProject } from "../support.js";

const path = (name) => inProject(`dist/site/manual/${name}`);
const read = (name) => readFileSync(path(name), "utf8");
const PAGES = readdirSync(inProject("docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => name.replace(/md$/, "html"));
const sections = JSON.parse(/\[.*\]/s.exec(read("sections.js"))[0]);

function isBroken(page, link) {
  const [, file, id] = /^([^#?]*)[^#]*#?(.*)$/.exec(link);
  if (!existsSync(path(file || page))) return true;
  return id !== "" && !id.startsWith("/") && !read(file || page).includes(` id="${id}"`);
}

test("every link of the manual, and of its search, leads to a page and a heading", () => {
  const links = PAGES.flatMap((page) =>
    Array.from(read(page).matchAll(/<[^>]* (?:href|src)="(?!https?:)(.*?)"/g), ([, to]) => [
      page,
      to,
    ]),
  );
  expect(links).toContainEqual(["rules.html", "notation.html#families"]);
  links.push(...sections.map(({ link }) => ["index.html", link]));
  expect(links.filter(([page, link]) => isBroken(page, link))).toEqual([]);
});

test("only a page with a live figure fetches the engine", () => {
  expect(read("views.html")).toMatch(/<figure><bricks-mex game="2,4,7".*src="\.\.\/bricks\.js/s);
  expect(read("limits.html")).not.toContain('src="../bricks.js');
});

test("search needs every word, ignores accents, and puts a heading first", () => {
  const links = (question) => search(sections, question).map(({ link }) => link);
  expect(links("MISERE play")[0]).toMatch(/#misère-play$/);
  expect(links("slurm checkpoint")).toEqual(["command-line.html#many-machines"]);
  expect([...links("slurm zebra"), ...links(" ")]).toEqual([]);
});
