// What the teacher's page and the homework page do first.

/** Tell the page's views what was not known when it was built. */
export function completeRecipes(more) {
  for (const holder of document.querySelectorAll("main [data-recipe]")) {
    const recipe = JSON.parse(holder.dataset.recipe);
    Object.assign(recipe.arguments, more);
    holder.dataset.recipe = JSON.stringify(recipe);
  }
}
