// The buttons of classroom/views/handing.py: save, share, copy and print.

import { save } from "../host/view.js";

const SAID_MS = 2000;

function shared({ url, name, text }) {
  return url ? { url } : { files: [new File([text], name, { type: "text/plain" })] };
}

async function share(what, button) {
  try {
    await navigator.share(shared(what));
  } catch (error) {
    if (error.name !== "AbortError") say(button, "This device will not share it");
  }
}

/** A page that is served to a room over plain HTTP has no `navigator.clipboard`. */
function copy(_, button) {
  getSelection().selectAllChildren(document.querySelector(".homework-link"));
  say(button, document.execCommand("copy") ? "Copied" : "Copy the selected link");
}

function say(button, words) {
  button.textContent = words;
  setTimeout(() => (button.textContent = button.value), SAID_MS);
}

export function answerHandingButtons(moreWays = {}) {
  const canShare = navigator.canShare?.(shared({ name: "work.txt", text: "work" }));
  document.documentElement.classList.toggle("can-share", Boolean(canShare));
  const ways = { save, share, copy, print: () => print(), ...moreWays };
  addEventListener("click", ({ target }) => {
    const button = target.closest("button[data-how]");
    if (button) ways[button.dataset.how](JSON.parse(button.dataset.what), button);
  });
}
