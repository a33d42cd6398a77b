// The homework page is a lesson's page with one view, which the link's fragment describes.

import { answerHandingButtons } from "./handing.js";
import { completeRecipes, pageIsRead } from "./opening.js";

await pageIsRead();
completeRecipes({ fragment: location.hash.slice(1) });
answerHandingButtons();
addEventListener("hashchange", () => location.reload());
await import("../reader/main.js");
