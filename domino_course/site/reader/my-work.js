// The panel in which learners who share a device take turns. A change of learner loads the page afresh.

import * as learners from "../host/learners.js";
import * as store from "../host/store.js";
import { save } from "../host/view.js";

function listLearners(current) {
  const buttons = learners.everyone().map(({ id, name }) => {
    const button = Object.assign(document.createElement("button"), { textContent: name || "No name" });
    button.setAttribute("aria-pressed", id === current);
    button.onclick = () => id !== current && reloadIf(learners.switchTo(id));
    return button;
  });
  document.getElementById("learners").replaceChildren(...buttons);
  document.getElementById("open-my-work").textContent = learners.nameOf(current) || "My work";
  document.querySelector("#new-name [value=rename]").disabled = Boolean(learners.nameOf(current));
}

function complain(words) {
  const box = document.querySelector("#new-name input");
  box.setCustomValidity(words);
  box.reportValidity();
  // Until the complaint is withdrawn, the browser lets neither button act.
  box.oninput = box.form.onclick = () => box.setCustomValidity("");
}

function reloadIf(wasStored) {
  if (wasStored) location.reload();
  else complain("This browser is not saving anything, so it cannot keep names.");
}

function takeName(typed, current, isRenaming) {
  const name = learners.tidied(typed);
  const known = learners.called(name);
  if (!name) complain("Type a name first.");
  else if (isRenaming && known) complain(`${known.name} has work here already. Switch to it, or add to your name.`);
  else if (isRenaming) reloadIf(learners.rename(current, name));
  else reloadIf(known ? learners.switchTo(known.id) : learners.add(name));
}

function removeWork(current) {
  const name = learners.nameOf(current);
  const whose = name ? `${name}'s work` : "the work that has no name";
  if (!confirm(`Remove ${whose} from this device? Only a downloaded copy can bring it back.`)) return;
  learners.remove(current);
  location.reload();
}

/** A teacher's report knows a learner by the name of their file. */
function handIn(current, work) {
  const name = learners.nameOf(current);
  if (name) save({ name: `${name.replace(/^\.+/, "")}.jsonl`, text: work.text });
  else complain("Put your name on this work first.");
}

export function offerMyWork(current, work) {
  const form = document.getElementById("new-name");
  form.onsubmit = (submit) => {
    submit.preventDefault();
    takeName(form.elements.name.value, current, submit.submitter.value === "rename");
  };
  document.getElementById("remove-work").onclick = () => removeWork(current);
  document.getElementById("hand-in").onclick = () => handIn(current, work);
  document.getElementById("open-my-work").onclick = () => {
    listLearners(current);
    document.getElementById("my-work").showModal();
  };
  listLearners(current);
  // Every tab follows, or the next learner could answer in the last one's name.
  store.watch(() => learners.currentId() !== current && location.reload());
}
