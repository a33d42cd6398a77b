// A lesson's page. Everything on it can be read before any of this has run.

import { Desk } from "../host/desk.js";
import { finishOtherPages } from "../host/early.js";
import { currentId } from "../host/learners.js";
import { Python } from "../host/python.js";
import { bringToLife, putToSleep } from "../host/views.js";
import { SavedWork, scratchWork } from "../host/work.js";
import { followReading } from "./contents.js";
import { offerSlides } from "./deck.js";
import { openFoldsWithGuesses, showLinkedCell } from "./folds.js";
import { offerGlossary } from "./glossary.js";
import { offerMyWork } from "./my-work.js";
import { sayPythonFailed, watchSaving } from "./notices.js";
import { showStanding } from "./standing.js";

if (document.readyState === "loading") {
  await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
}

const { runtime, notebook, pages } = JSON.parse(document.getElementById("setup").textContent);
let python = runtime && new Python(runtime);
document.body.append(document.getElementById("panels").content);

if (python) {
  const learner = currentId();
  const desk = new Desk(python, new SavedWork(learner), notebook);
  python.addEventListener("failure", ({ detail }) => {
    python = null;
    putToSleep(document.body);
    sayPythonFailed(detail, desk.work);
  });
  openFoldsWithGuesses(document.querySelector("main"));
  finishOtherPages(desk);
  bringToLife(document.body, desk, pages);
  showStanding(desk);
  watchSaving(desk.work);
  offerMyWork(learner);
}
offerGlossary();
offerSlides((slides) => python && bringToLife(slides, new Desk(python, scratchWork, notebook), pages));
followReading();
showLinkedCell();
