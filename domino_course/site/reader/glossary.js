// The glossary, in a panel over the lesson.

/** Show only the entries that have the words in them. */
function narrow(panel, typed) {
  const wanted = typed.trim().toLowerCase().replace("’", "'");
  for (const row of panel.querySelectorAll("tbody tr")) row.hidden = !row.textContent.toLowerCase().includes(wanted);
  for (const section of panel.querySelectorAll("section")) {
    section.hidden = !section.querySelector("tbody tr:not([hidden])");
  }
  const isFound = panel.querySelector("section:not([hidden])");
  panel.querySelector("[role=status]").textContent = isFound ? "" : "The glossary has no such word.";
}

export function offerGlossary() {
  const panel = document.getElementById("glossary");
  panel.querySelectorAll("section [id]").forEach((copied) => copied.removeAttribute("id"));
  const box = panel.querySelector("input");
  box.addEventListener("input", () => narrow(panel, box.value));
  document.getElementById("open-glossary")?.addEventListener("click", (click) => {
    click.preventDefault();
    panel.showModal();
  });
}
