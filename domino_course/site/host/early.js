// What a learner does while Python is starting. It is noted at once, so that leaving the page loses nothing.

const FOLDER = "early/";

/** The actions on one view that Python has yet to answer. */
export class EarlyActions {
  constructor(desk, recipe) {
    this.desk = desk;
    this.recipe = recipe;
    this.name = `${FOLDER}${desk.notebook}/${JSON.stringify(recipe)}`;
    this.actions = [];
  }

  /** Those of an earlier visit. */
  leftOver() {
    return this.desk.work.note(this.name)?.actions ?? [];
  }

  add(action) {
    const last = this.actions.at(-1);
    if (action.isEdit && last?.isEdit && last.name === action.name) this.actions.pop();
    this.actions.push(action);
    this.desk.work.setNote(this.name, { notebook: this.desk.notebook, recipe: this.recipe, actions: this.actions });
  }

  forget() {
    if (this.actions.length) this.desk.work.removeNote(this.name);
    this.actions = [];
  }
}

/** Carry out what was left on other pages. What was only typed stays noted, for its own page to put back. */
export function finishOtherPages(desk) {
  for (const name of desk.work.noteNames(FOLDER)) {
    const { notebook, recipe, actions = [] } = desk.work.note(name) ?? {};
    if (notebook === desk.notebook || actions.every((action) => action.isEdit)) continue;
    for (const action of actions) {
      const answered = () => action === actions.at(-1) && desk.work.removeNote(name);
      desk.ask({ notebook, view: name, recipe, action }, { delay: () => 0, answered });
    }
  }
}
