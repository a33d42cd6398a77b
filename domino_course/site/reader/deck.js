// Presenting. The slides are a copy of the lesson, with views of their own that show nobody's work.

import { divide, piecesOf } from "./dividing.js";
import { fit, shrinkToFit } from "./fitting.js";
import { turnWithKeys } from "./keys.js";

const [WIDTH, HEIGHT] = [1280, 720];

/** Each press shows one step: a slide, as far as its next fragment. */
function stepsOf(slide) {
  const pieces = [...slide.firstChild.children];
  const waits = (piece, index) => index > 0 && piece.dataset.slide === "fragment";
  const stops = [...pieces.keys()].filter((index) => waits(pieces[index], index));
  return [...stops, pieces.length].map((shown) => ({ slide, pieces, shown }));
}

/** On a slide, the teacher's press stands in for the guess. */
function unfoldResults(within) {
  for (const fold of within.querySelectorAll(".result details")) fold.open = true;
}

class Deck {
  #steps = [];
  #slides = [];
  #place = 0;
  #scrolled = 0;

  constructor(element, bringToLife) {
    Object.assign(this, { element, bringToLife });
    const moves = {
      on: () => this.#show(this.#place + 1),
      back: () => this.#show(this.#place - 1),
      first: () => this.#show(0),
      last: () => this.#show(Infinity),
      leave: () => this.#leave(),
      full: () => this.#toggleFullScreen(),
    };
    turnWithKeys(element, moves);
    for (const button of element.querySelectorAll("[data-deck]")) button.onclick = moves[button.dataset.deck];
    element.querySelector("[data-deck=full]").hidden = !document.fullscreenEnabled;
    addEventListener("resize", () => this.#scaleStage());
    for (const change of ["view-shown", "load", "toggle"]) {
      element.addEventListener(change, () => this.#refit(), { capture: true });
    }
  }

  /** Begin with the part of the lesson that is in view. */
  async enter() {
    const unfolded = document.querySelectorAll("main .cell:not(details:not([open]) *)");
    const inView = [...unfolded].filter((cell) => cell.getBoundingClientRect().top > 0);
    this.#scrolled = scrollY;
    document.documentElement.classList.add("presenting");
    this.element.hidden = false;
    this.#scaleStage();
    if (!this.#steps.length) await this.#build();
    const starts = inView.map((cell) =>
      this.#steps.findIndex(({ pieces }) => pieces.some((piece) => piece.dataset.cell === cell.id)),
    );
    this.#show(starts.find((start) => start >= 0) ?? 0);
  }

  async #build() {
    const holder = this.element.querySelector(".slides");
    const pieces = piecesOf(document.querySelector("main"));
    const unsorted = holder.appendChild(document.createElement("div"));
    unsorted.style.visibility = "hidden";
    unsorted.append(...pieces);
    this.bringToLife(unsorted);
    unfoldResults(unsorted);
    // Nothing can be measured until its pictures and type have come.
    await Promise.allSettled([...unsorted.querySelectorAll("img")].map((image) => image.decode()));
    await document.fonts.ready;
    unsorted.remove();
    this.#slides = divide(pieces, holder);
    this.#steps = this.#slides.flatMap(stepsOf);
  }

  #show(place) {
    if (!this.#steps.length) return;
    this.#place = Math.max(0, Math.min(place, this.#steps.length - 1));
    const { slide, pieces, shown } = this.#steps[this.#place];
    for (const other of this.#slides) other.hidden = other !== slide;
    pieces.forEach((piece, index) => piece.classList.toggle("is-held", index >= shown));
    slide.classList.remove("in-columns");
    unfoldResults(slide);
    fit(slide);
    this.element.querySelector(".count").textContent = `${this.#slides.indexOf(slide) + 1} of ${this.#slides.length}`;
    this.element.focus();
  }

  #refit() {
    const slide = this.#steps[this.#place]?.slide;
    if (slide && !slide.hidden && !this.element.hidden) shrinkToFit(slide);
  }

  #scaleStage() {
    this.element.querySelector(".stage").style.scale = Math.min(innerWidth / WIDTH, innerHeight / HEIGHT);
  }

  #toggleFullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
    this.element.focus();
  }

  #leave() {
    if (document.fullscreenElement) document.exitFullscreen();
    this.element.hidden = true;
    document.documentElement.classList.remove("presenting");
    document.getElementById("present").focus({ preventScroll: true });
    scrollTo(0, this.#scrolled);
  }
}

/** `bringToLife` is given the element that holds the slides' views. */
export function offerSlides(bringToLife) {
  const deck = new Deck(document.getElementById("deck"), bringToLife);
  document.getElementById("present").onclick = () => deck.enter();
}
