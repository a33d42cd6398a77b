// The browser's storage. What it refuses is held in memory, and offered to it again at each later write.

const PREFIX = "dominoes-and-dice/";
const held = new Map();

/** It fires "held" when the browser refuses a write, and again once it has taken them all. */
export const events = new EventTarget();

/** Even to read `localStorage` throws, where a browser is set to keep nothing. */
function attempt(use, otherwise) {
  try {
    return use(localStorage);
  } catch {
    return otherwise;
  }
}

function write(key, value) {
  return attempt((storage) => {
    storage.setItem(PREFIX + key, value);
    return true;
  }, false);
}

function offerHeld(wasHolding) {
  for (const [key, value] of held) {
    if (write(key, value)) held.delete(key);
  }
  if (isHolding() !== wasHolding) events.dispatchEvent(new Event("held"));
}

export function isHolding() {
  return held.size > 0;
}

export function isWritable() {
  const wasWritten = write("probe", "");
  attempt((storage) => storage.removeItem(`${PREFIX}probe`));
  return wasWritten;
}

export function get(key) {
  return held.get(key) ?? attempt((storage) => storage.getItem(PREFIX + key), null);
}

export function set(key, value) {
  const wasHolding = isHolding();
  held.set(key, value);
  offerHeld(wasHolding);
}

/** Write something that is of no use unless it lasts. The result says whether it will. */
export { write as setIfPossible };

export function remove(key) {
  const wasHolding = isHolding();
  held.delete(key);
  attempt((storage) => storage.removeItem(PREFIX + key));
  offerHeld(wasHolding);
}

/** The keys that begin so, in order. */
export function keys(beginning) {
  const stored = attempt(Object.keys, []).filter((key) => key.startsWith(PREFIX));
  const all = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...held.keys()]);
  return [...all].filter((key) => key.startsWith(beginning)).sort();
}

/** A key that no other tab will choose, and that sorts by time. */
export function freshKey() {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;
}

/** Call `listener` whenever another tab may have written. One that was put to sleep hears of it on waking. */
export function watch(listener) {
  addEventListener("storage", listener);
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}
