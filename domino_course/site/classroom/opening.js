// What the two pages do first.

export async function pageIsRead() {
  if (document.readyState === "loading") await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
}

/** Tell the page's views what was not known when it was built. */
export function completeRecipes(more) {
  for (const holder of document.querySelectorAll("main [data-recipe]")) {
    const recipe = JSON.parse(holder.dataset.recipe);
    Object.assign(recipe.arguments, more);
    holder.dataset.recipe = JSON.stringify(recipe);
  }
}
