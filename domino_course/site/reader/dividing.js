// A lesson divided into slides: where its cells say so, and wherever else the next thing would not fit.

import { putToSleep } from "../host/views.js";
import { COMFORTABLE, fitsAt } from "./fitting.js";

const LEFT_OUT = ".python, .code, .remark, .waiting, .summary";
const HEADING = "h1, h2, h3";
// Whatever follows one of these may give its answer away.
const ENDS_A_SLIDE = ".guess, .exercise, .explorer";

/** A copy of each paragraph, picture and view. `data-slide` marks those that begin a slide or a step. */
export function piecesOf(lesson) {
  const copy = lesson.cloneNode(true);
  putToSleep(copy);
  return [...copy.querySelectorAll(".cell:not([data-slide=skip], [data-slide=notes])")].flatMap((cell) => {
    const pieces = [...cell.children].filter((piece) => !piece.matches(LEFT_OUT));
    for (const piece of pieces) {
      piece.dataset.cell = cell.id;
      piece.removeAttribute("id");
      if (piece === pieces[0]) piece.dataset.slide = cell.dataset.slide;
      if (piece.matches(".result")) piece.dataset.slide = "fragment";
    }
    return pieces;
  });
}

/** Move the last item of a list, or row of a table, into `rest`, a copy that has none. */
function moveLastItem(piece, rest) {
  const [from, to] = [piece, rest].map((part) => part.querySelector("tbody") ?? part);
  to.prepend(from.lastElementChild);
  if (piece.matches("ol")) rest.start = piece.start + piece.children.length;
}

/** Cut a list or table down until its slide fits, and give what was cut off. */
function overflowOf(piece, slide) {
  const items = piece.matches("ul, ol") ? piece : piece.matches(".wide") && piece.querySelector("tbody");
  if (!items || fitsAt(slide, COMFORTABLE)) return null;
  const rest = piece.cloneNode(true);
  (rest.querySelector("tbody") ?? rest).replaceChildren();
  delete rest.dataset.slide;
  const before = items.children.length;
  while (items.children.length > 1 && !fitsAt(slide, COMFORTABLE)) moveLastItem(piece, rest);
  return items.children.length < before ? rest : null;
}

/** The last of the pieces so far that make no sense without the next: its heading, question or introduction. */
function leadIn(pieces, next) {
  let start = pieces.length;
  const last = pieces.at(-1);
  const isFormula = Boolean(next.querySelector("math[display=block]"));
  const introduces = last?.matches("p") && (isFormula || last.textContent.endsWith(":"));
  if (last && !last.matches(ENDS_A_SLIDE) && (introduces || next.matches(".guess"))) start -= 1;
  if (next.matches(".guess") && pieces[start - 1]?.matches("blockquote")) start -= 1;
  while (pieces[start - 1]?.matches(HEADING)) start -= 1;
  return pieces.slice(start);
}

function beginsSlide(piece, previous) {
  const isMarked = ["slide", "subslide"].includes(piece.dataset.slide) || piece.matches(".exercise, .explorer");
  return isMarked || previous.matches(ENDS_A_SLIDE);
}

/** Make slides in `holder`, which must be on show so that they can be measured. They are left hidden. */
export function divide(pieces, holder) {
  let slide, sheet;
  function startSlide(...first) {
    if (slide) slide.hidden = true;
    slide = holder.appendChild(Object.assign(document.createElement("section"), { className: "slide" }));
    sheet = slide.appendChild(document.createElement("div"));
    sheet.append(...first);
  }

  startSlide();
  const waiting = [...pieces];
  while (waiting.length) {
    const piece = waiting.shift();
    const before = [...sheet.children];
    const lead = leadIn(before, piece);
    sheet.append(piece);
    if (lead.length < before.length && (beginsSlide(piece, before.at(-1)) || !fitsAt(slide, COMFORTABLE))) {
      startSlide(...lead, piece);
    }
    const rest = overflowOf(piece, slide);
    if (rest) waiting.unshift(rest);
  }
  slide.hidden = true;
  return [...holder.children];
}
