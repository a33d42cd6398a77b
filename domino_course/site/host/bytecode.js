// Where pages were built with no bytecode, the browser keeps what it compiled on its first visit.
// This only saves time, so a browser that refuses is no failure.

const SHELF = "bytecode";

function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function shelf(mode) {
  const opening = indexedDB.open("dominoes-and-dice");
  opening.onupgradeneeded = () => opening.result.createObjectStore(SHELF);
  return (await outcome(opening)).transaction(SHELF, mode).objectStore(SHELF);
}

export function keptBytecode(version) {
  return shelf("readonly")
    .then((kept) => outcome(kept.get(version)))
    .catch(() => undefined);
}

export function keepBytecode(version, archive) {
  return shelf("readwrite")
    .then((kept) => {
      kept.clear();
      return outcome(kept.put(archive, version));
    })
    .catch(() => undefined);
}
