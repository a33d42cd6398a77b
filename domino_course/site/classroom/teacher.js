// The teacher's page. Its connection keeps nothing, so no learner's work stays in this browser.
// Only the class list and the chosen sitting are kept.

import { Connection } from "../host/connection.js";
import { Python } from "../host/python.js";
import * as store from "../host/store.js";
import { save } from "../host/view.js";
import { bringToLife, putToSleep } from "../host/views.js";
import { scratchWork } from "../host/work.js";
import { followReading } from "../reader/contents.js";
import { pageIsRead } from "../reader/page.js";
import { offerDeviceNames } from "./device-names.js";
import { takeFiles } from "./files.js";
import { answerHandingButtons } from "./handing.js";
import { completeRecipes } from "./opening.js";
import { hidePaper, showPaper } from "./paper.js";

await pageIsRead();
const { runtime, notebook, pages } = JSON.parse(document.getElementById("setup").textContent);
const python = new Python(runtime);
python.addEventListener("failure", ({ detail }) => {
  console.error(detail);
  putToSleep(document.body);
});

completeRecipes({ site: new URL(".", location.href).href });
const connection = new Connection(python, scratchWork, notebook);
const [setting, marking] = bringToLife(document.querySelector("main"), connection, pages);

/** Keep a field's value between visits. `use` is given it now, and at each change. */
function remember(field, use) {
  const key = field.dataset.keptAs;
  const first = field.options?.[0].value ?? "";
  // On a slow connection, the teacher may have used the field before this script ran.
  if (field.value === first) field.value = store.get(key) ?? first;
  if (field.selectedIndex === -1) field.value = first;
  const keep = () => {
    if (field.value === first) store.remove(key);
    else store.setIfPossible(key, field.value);
    use(field.value);
  };
  if (field.value) keep();
  field.addEventListener("input", keep);
}

function showClass(key) {
  for (const one of document.querySelectorAll("[data-class]")) {
    one.classList.toggle("is-chosen", one.dataset.class === key);
  }
}

/** Ready questions and follow-up work come as a fragment. It is then cleared, so that the same link works twice. */
function openLinkedQuestions() {
  if (!location.hash.includes("=")) return;
  const part = location.hash.startsWith("#homework=") || location.hash.includes("&") ? "link" : "printing";
  setting.front.act("open", location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
  setting.holder.scrollIntoView();
  const showChoice = () => {
    if (setting.root.matches(".dd-waiting")) return;
    setting.holder.removeEventListener("view-shown", showChoice);
    setting.root.querySelector("[data-part=chosen]").scrollIntoView();
    const refusal = setting.root.querySelector(".dd-view > .dd-warning");
    (refusal ?? setting.root.querySelector(`[data-part=${part}]`))?.scrollIntoView({ block: "nearest" });
  };
  setting.holder.addEventListener("view-shown", showChoice);
}

/** So that a reload loses neither what has been chosen, nor a question that is half written. */
function keepDraft() {
  const link = setting.root.querySelector(".homework-link a");
  const filled = [...setting.root.querySelectorAll(".own-form :is(input, textarea)")].filter((box) => box.value);
  const state = { draft: link?.hash.slice(1), form: filled.map((box) => [box.name, box.value]) };
  if (JSON.stringify(state) !== JSON.stringify(history.state)) history.replaceState(state, "");
}

function restoreDraft() {
  const { draft, form = [] } = history.state ?? {};
  if (draft) setting.front.act("open", draft);
  for (const [name, value] of form) setting.front.act(name, value);
}

function saveDownload() {
  const offer = marking.root.querySelector("[data-download]");
  if (!offer || marking.root.dataset.saved === offer.dataset.request) return;
  marking.root.dataset.saved = offer.dataset.request;
  save(JSON.parse(offer.dataset.download));
}

restoreDraft();
setting.holder.addEventListener("view-shown", keepDraft);
marking.holder.addEventListener("view-shown", saveDownload);
remember(document.getElementById("which-class"), showClass);
remember(document.getElementById("class-list"), (text) => marking.front.act("class list", text, true));
takeFiles(document.getElementById("handed-in"), {
  expect: () => marking.front.act("prepare", ""),
  receive: (files) => marking.front.act("files", JSON.stringify(files)),
});
answerHandingButtons({ paper: showPaper, back: hidePaper });
addEventListener("hashchange", openLinkedQuestions);
openLinkedQuestions();
offerDeviceNames();
followReading();
