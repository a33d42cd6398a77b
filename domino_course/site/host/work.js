// A learner's work: the lines of my-work.jsonl. Only Python reads them.

import * as store from "./store.js";

/** Each act has a key of its own, so that two tabs never write over each other. */
export class SavedWork {
  #folder;
  #seen = new Set();

  constructor(folder) {
    this.#folder = folder;
  }

  #keys() {
    return store.keys(`${this.#folder}work/`);
  }

  get text() {
    return this.#keys().map(store.get).join("");
  }

  get hasNews() {
    return this.#keys().some((key) => !this.#seen.has(key));
  }

  /** The lines that Python has not been given yet. */
  takeNews() {
    const news = this.#keys().filter((key) => !this.#seen.has(key));
    news.forEach((key) => this.#seen.add(key));
    return news.map(store.get).join("");
  }

  add(lines) {
    const key = `${this.#folder}work/${store.freshKey()}`;
    this.#seen.add(key);
    store.set(key, lines);
  }

  /** Remove each act that is among these lines. */
  remove(lines) {
    this.#keys()
      .filter((key) => lines.includes(store.get(key)))
      .forEach(store.remove);
  }

  /** Notes are whatever else a page keeps for this learner. They are no part of the work file. */
  note(name) {
    try {
      return JSON.parse(store.get(`${this.#folder}note/${name}`));
    } catch {
      return null;
    }
  }

  noteNames(beginning) {
    const folder = `${this.#folder}note/`;
    return store.keys(folder + beginning).map((key) => key.slice(folder.length));
  }

  setNote(name, value) {
    store.setIfPossible(`${this.#folder}note/${name}`, JSON.stringify(value));
  }

  removeNote(name) {
    store.remove(`${this.#folder}note/${name}`);
  }
}

/** Work that starts empty and is kept nowhere, for a teacher at the board. */
export const scratchWork = {
  hasNews: false,
  takeNews: () => "",
  add() {},
  note: () => null,
  noteNames: () => [],
  setNote() {},
  removeNote() {},
};
