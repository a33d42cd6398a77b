// A lesson's page, for whichever learner's turn it is on this device.

import { currentId, folderOf } from "../host/learners.js";
import { SavedWork } from "../host/work.js";
import { showLinkedCell } from "./folds.js";
import { offerMyWork } from "./my-work.js";
import { openPage, pageIsRead } from "./page.js";
import { showStanding } from "./standing.js";

await pageIsRead();
const learner = currentId();
const desk = openPage(new SavedWork(folderOf(learner)));
if (desk) {
  showStanding(desk);
  offerMyWork(learner, desk.work);
}
showLinkedCell();
