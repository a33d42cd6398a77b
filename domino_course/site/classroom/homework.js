// The homework page has one view, which the link's fragment describes.

import { SavedWork } from "../host/work.js";
import { openPage, pageIsRead } from "../reader/page.js";
import { answerHandingButtons } from "./handing.js";
import { completeRecipes } from "./opening.js";

// A homework has its own name on it, so it is no part of the work of whoever last took a lesson here.
const work = new SavedWork("homework/");

function remove({ learner, text }) {
  if (!confirm(`Remove ${learner}'s homework from this device? Only a download will be left.`)) return;
  work.remove(text);
  location.reload();
}

await pageIsRead();
completeRecipes({ fragment: location.hash.slice(1) });
answerHandingButtons({ remove });
addEventListener("hashchange", () => location.reload());
openPage(work);
