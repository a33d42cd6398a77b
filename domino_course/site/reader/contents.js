// The reader's place: a line that grows under the bar, and a mark in the lists of sections.

function markPlace() {
  const { scrollTop, scrollHeight, clientHeight } = document.documentElement;
  document.querySelector(".bar").style.setProperty("--read", `${(100 * scrollTop) / (scrollHeight - clientHeight)}%`);
  const passed = [...document.querySelectorAll("main h2")].filter(
    (heading) => heading.getBoundingClientRect().top < clientHeight / 3,
  );
  for (const link of document.querySelectorAll(".sections a")) {
    if (decodeURIComponent(link.hash) === `#${passed.at(-1)?.id}`) link.setAttribute("aria-current", "location");
    else link.removeAttribute("aria-current");
  }
}

export function followReading() {
  addEventListener("scroll", markPlace, { passive: true });
  const contents = document.getElementById("contents");
  addEventListener("click", ({ target }) => {
    if (!contents.contains(target) || target.closest("a")) contents.open = false;
  });
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !contents.open) return;
    contents.open = false;
    contents.querySelector("summary").focus();
  });
}
