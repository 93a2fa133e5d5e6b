// Searching the findings' own text, and marking the hits.

const LABELS = "h4, dt, figcaption, button, svg, .label";
// Text that the script writes is marked, but not searched.
const NOT_SEARCHED = `${LABELS}, .derived`;
const searchedTexts = new Map();
let ticketsByAlias;

// parseSearch returns the tickets that a search names, and a pattern for each other word or "phrase".
function parseSearch(search) {
  const whole = search.trim();
  const terms = ticketNamed(whole) ? [whole] : (whole.match(/"[^"]*"?|\S+/g) ?? []);
  const query = { tickets: [], patterns: [], marks: [] };
  for (const term of terms) {
    const words = term.replace(/^"([^"]*)"?$/, "$1").trim();
    if (!words) continue;
    const source = words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+");
    const ticket = ticketNamed(term);
    if (ticket) query.tickets.push(ticket);
    else query.patterns.push(new RegExp(source, "i"));
    query.marks.push(new RegExp(source, "gi"));
  }
  return query;
}

// ticketNamed returns the only ticket with that name, or with that last part of a name.
function ticketNamed(word) {
  ticketsByAlias ??= groupBy(
    report.tickets.flatMap(({ name, short }) => {
      const last = name.split(/[/\\]/).pop();
      return [...new Set([name, short, last, last.replace(/\.[a-z]+$/i, "")])].map((alias) => ({ alias: alias.toLowerCase(), name }));
    }),
    "alias",
  );
  const found = ticketsByAlias.get(word.toLowerCase());
  return word && found?.length === 1 ? found[0].name : "";
}

// readText returns an element's text, a line for each block, and where each of its nodes starts.
function readText(element, skipped) {
  const read = { text: "", nodes: [] };
  const visit = (parent) => {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (node.nodeType === Node.TEXT_NODE) {
        read.nodes.push({ node, start: read.text.length });
        read.text += node.data;
      } else if (!node.matches(skipped)) {
        visit(node);
        if (!["CODE", "MARK", "A"].includes(node.tagName)) read.text += "\n";
      }
    }
  };
  visit(element);
  return read;
}

function searchedText(element) {
  if (!searchedTexts.has(element)) searchedTexts.set(element, readText(element, NOT_SEARCHED).text);
  return searchedTexts.get(element);
}

// holdsAll reports whether the elements, between them, match every pattern.
const holdsAll = (patterns, ...elements) => patterns.every((pattern) => elements.some((element) => pattern.test(searchedText(element))));

// showExcerpt tells, in a summary or a row, of a hit that only opening it would show.
function showExcerpt(summary, occurrence, patterns, lead) {
  const pattern = patterns.find((pattern) => !pattern.test(searchedText(summary)) && !pattern.test(occurrence.ticket));
  const hit = pattern?.exec(searchedText(occurrence.element));
  let excerpt = summary.querySelector(".excerpt");
  if (!hit) return excerpt?.remove();
  const [before, after] = [hit.input.slice(Math.max(hit.index - 40, 0), hit.index), hit.input.substr(hit.index + hit[0].length, 60)];
  excerpt ??= summary.appendChild(Object.assign(document.createElement("span"), { className: "excerpt derived" }));
  setText(excerpt, `${lead}…${before.split("\n").pop().trimStart()}${hit[0]}${after.split("\n")[0]}…`);
}

function evidenceWithHits(occurrence, patterns) {
  if (patterns.length === 0) return [];
  return all(".evidence", occurrence.element).filter((evidence) => patterns.some((pattern) => pattern.test(evidence.lastElementChild.textContent)));
}

let hitObserver;

// markHits marks each element as it comes near the screen, so a short word in a long report stays quick.
function markHits(elements, marks) {
  hitObserver?.disconnect();
  CSS.highlights?.delete("hit");
  if (!CSS.highlights || marks.length === 0) return;
  const highlight = new Highlight();
  CSS.highlights.set("hit", highlight);
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        observer.unobserve(target);
        const ranges = hitsIn(target, marks);
        for (const range of ranges) highlight.add(range);
        scrollBodiesTo(target, ranges);
      }
    },
    { rootMargin: "100% 0px" },
  );
  for (const element of elements) observer.observe(element);
  hitObserver = observer;
}

function hitsIn(element, marks) {
  const { text, nodes } = readText(element, LABELS);
  const place = (offset, isEnd) => {
    const { node, start } = nodes.findLast(({ start }) => (isEnd ? start < offset : start <= offset));
    return [node, Math.min(offset - start, node.length)];
  };
  return marks.flatMap((mark) =>
    [...text.matchAll(mark)].map((hit) => {
      const range = new Range();
      range.setStart(...place(hit.index, false));
      range.setEnd(...place(hit.index + hit[0].length, true));
      return range;
    }),
  );
}

// scrollBodiesTo brings the first hit in a long request or response into its box.
function scrollBodiesTo(element, ranges) {
  for (const body of all("figure pre", element)) {
    const hit = ranges.find((range) => body.contains(range.startContainer))?.getBoundingClientRect();
    if (!hit) continue;
    const box = body.getBoundingClientRect();
    body.scrollBy(Math.max(hit.right + 24 - box.right, 0), hit.top - box.top - box.height / 2);
  }
}
