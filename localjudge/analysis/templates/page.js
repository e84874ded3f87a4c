"use strict";
// Users' text only ever becomes text nodes.

const ROWS_AT_ONCE = 50;
const PART_BADGES = { ADDRESSED: ["good", "✓ addressed"], PARTIAL: ["warn", "◐ partial"], MISSING: ["bad", "✕ missing"] };
const OUTCOME_BADGES = { passed: ["good", "✓ passed"], error: ["warn", "! error"], skipped: ["", "– skipped"] };

const [data, search, group, slice, listed, count, more] = ["data", "search", "group", "slice", "listed", "count", "more"]
  .map((id) => document.getElementById(id));
const rows = JSON.parse(data.textContent);
let matches = [];

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children.filter(Boolean));
  return node;
}

function prose(className, ...children) {
  return Object.assign(element("p", className, ...children), { dir: "auto" });
}

function badge([kind, text]) {
  return element("span", `badge ${kind}`, text);
}

function offTopic(text) {
  return element("mark", "", text, element("span", "tag", "off topic"));
}

function partList(side, question) {
  const items = side.parts.map(([verdict, text]) =>
    element("li", "", badge(PART_BADGES[verdict]), text === question ? prose("quiet", "The whole question") : prose("", text)),
  );
  return items.length ? element("ul", "parts", ...items) : null;
}

function answerCell(side, parts) {
  if (!side) return element("td", "quiet", "Not in this run");
  const scores = Object.entries(side.scores).map(([name, score]) => `${name} ${score.toFixed(2)}`);
  const remark = !side.kept ? "The text was not kept." : side.cut ? "Shortened here." : !side.answer.join("").trim() && "(empty)";
  return element(
    "td",
    "",
    element("p", "outcome", badge(OUTCOME_BADGES[side.outcome] ?? ["bad", `✕ ${side.outcome}`]), element("span", "quiet", scores.join(" · "))),
    prose("answer", ...side.answer.map((piece, index) => (index % 2 ? offTopic(piece) : piece))),
    remark && element("p", "note", remark),
    ...side.unplaced.map((text) => prose("unplaced", offTopic(text))),
    parts,
    // Where there are parts, they and the marks say what the reason would.
    !side.parts.length && side.reason && prose("note", side.reason),
  );
}

function tableRow(row) {
  const alone = row.sides.length === 1;
  const question = element(
    "th",
    "",
    element("p", "note", [row.id, ...row.slices.map((label) => label.replace(/^question (parts|type): /, ""))].join(" · ")),
    prose("question", row.question),
    alone && partList(row.sides[0], row.question),
  );
  question.scope = "row";
  return element("tr", "", question, ...row.sides.map((side) => answerCell(side, !alone && side && partList(side, row.question))));
}

function searchable(row) {
  const texts = row.sides.filter(Boolean).flatMap((side) => [side.answer.join(""), side.reason]);
  return (row.searchable ??= [row.id, row.question, ...row.slices, ...texts].join("\n").toLowerCase());
}

function showMore() {
  const added = matches.slice(listed.rows.length, listed.rows.length + ROWS_AT_ONCE).map(tableRow);
  listed.append(...added);
  more.hidden = listed.rows.length === matches.length;
  count.textContent = matches.length
    ? `Showing ${listed.rows.length.toLocaleString("en")} of ${matches.length.toLocaleString("en")}`
    : "No listed row matches.";
  return added;
}

function filter() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  matches = rows.filter(
    (row) =>
      (!group.value || row.groups.includes(group.value)) &&
      (!slice.value || row.slices.includes(slice.value)) &&
      words.every((word) => searchable(row).includes(word)),
  );
  listed.replaceChildren();
  showMore();
}

for (const control of [search, group, slice]) control.addEventListener("input", filter);
more.addEventListener("click", () => Object.assign(showMore()[0], { tabIndex: -1 }).focus());
for (const link of document.querySelectorAll("[data-group], [data-slice]")) {
  link.addEventListener("click", () => {
    search.value = "";
    group.value = link.dataset.group ?? "";
    slice.value = link.dataset.slice ?? "";
    filter();
  });
}
filter();
