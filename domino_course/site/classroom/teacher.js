// The teacher's page. Its desk keeps nothing, so no learner's name or answer stays in this browser.

import { Desk } from "../host/desk.js";
import { Python } from "../host/python.js";
import { bringToLife, putToSleep } from "../host/views.js";
import { scratchWork } from "../host/work.js";
import { followReading } from "../reader/contents.js";
import { pageIsRead } from "../reader/page.js";
import { takeFiles } from "./files.js";
import { answerHandingButtons } from "./handing.js";
import { completeRecipes } from "./opening.js";

await pageIsRead();
const { runtime, notebook, pages } = JSON.parse(document.getElementById("setup").textContent);
const python = new Python(runtime);
python.addEventListener("failure", ({ detail }) => {
  console.error(detail);
  putToSleep(document.body);
});

completeRecipes({ site: new URL(".", location.href).href });
const [setting, marking] = bringToLife(document.querySelector("main"), new Desk(python, scratchWork, notebook), pages);

/** Follow-up work comes as a homework's fragment. It is then cleared, so that the same link works twice. */
function openLinkedHomework() {
  if (!location.hash.includes("=")) return;
  setting.front.act("open", location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
  const showLink = () => setting.root.querySelector("[data-part=chosen]")?.scrollIntoView({ block: "center" });
  setting.holder.addEventListener("view-shown", showLink, { once: true });
}

/** So that a reload does not lose what has been ticked. */
function keepDraft() {
  const link = setting.root.querySelector(".homework-link a");
  const draft = link?.hash.slice(1);
  if (draft !== history.state?.draft) history.replaceState({ draft }, "");
}

if (history.state?.draft) setting.front.act("open", history.state.draft);
setting.holder.addEventListener("view-shown", keepDraft);
takeFiles(document.getElementById("handed-in"), (files) => marking.front.act("files", JSON.stringify(files)));
answerHandingButtons();
addEventListener("hashchange", openLinkedHomework);
openLinkedHomework();
followReading();
