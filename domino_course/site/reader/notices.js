// What has gone wrong, said under the bar.

import * as store from "../host/store.js";
import { save } from "../host/view.js";

const shown = new Map();

function withdraw(name) {
  shown.get(name)?.remove();
  shown.delete(name);
}

function say(name, words, buttons) {
  withdraw(name);
  const notice = document.createElement("p");
  notice.append(words, document.createElement("br"));
  for (const [label, onclick] of Object.entries({ ...buttons, Close: () => withdraw(name) })) {
    notice.append(Object.assign(document.createElement("button"), { textContent: label, onclick }));
  }
  shown.set(name, notice);
  document.getElementById("notices").append(notice);
}

function download(work) {
  save({ name: "my-work.jsonl", text: work.text });
}

export function sayPythonFailed(reason, work) {
  console.error(reason);
  document.getElementById("open-my-work").onclick = () => sayPythonFailed(reason, work);
  say(
    "python",
    "Answers cannot be checked just now: the connection failed, or this browser is too old. " +
      "You can still read the lesson and unfold its solutions, and your work is safe.",
    { "Try again": () => location.reload(), "Download my work": () => download(work) },
  );
}

export function watchSaving(work) {
  function warn() {
    say(
      "saving",
      "This browser is not saving your work: its storage is full or turned off. Download it before you leave.",
      { "Download my work": () => download(work) },
    );
  }
  if (!store.isWritable()) warn();
  store.events.addEventListener("held", () => (store.isHolding() ? warn() : withdraw("saving")));
  addEventListener("beforeunload", (leaving) => store.isHolding() && leaving.preventDefault());
}
