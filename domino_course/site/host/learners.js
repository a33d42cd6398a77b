// Who shares this browser, and whose turn it is. All that is a learner's is stored under “learner/ID/”.

import * as store from "./store.js";

export function currentId() {
  return store.get("current") ?? "first";
}

export function folderOf(id) {
  return `learner/${id}/`;
}

export function nameOf(id) {
  return store.get(`${folderOf(id)}name`) ?? "";
}

/** Everyone who has a name or any work. */
export function everyone() {
  const ids = new Set(store.keys("learner/").map((key) => key.split("/")[1]));
  return [...ids].map((id) => ({ id, name: nameOf(id) })).sort((one, other) => one.name.localeCompare(other.name));
}

export function tidied(name) {
  return name.normalize().trim().replace(/\s+/g, " ");
}

/** The learner who has this name, in capitals or not. */
export function called(name) {
  return everyone().find((learner) => learner.name.toLowerCase() === name.toLowerCase());
}

// Each of the rest says whether the browser took the change.

export function rename(id, name) {
  return store.setIfPossible(`${folderOf(id)}name`, name);
}

export function switchTo(id) {
  return store.setIfPossible("current", id);
}

export function add(name) {
  const id = store.freshKey();
  return rename(id, name) && switchTo(id);
}

export function remove(id) {
  store.keys(folderOf(id)).forEach(store.remove);
  return switchTo(store.freshKey());
}
