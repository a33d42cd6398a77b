// How large a slide can be drawn. Its type is 18 pixels before scaling.

export const LARGEST = 1.7;
export const COMFORTABLE = 1.45;
const SMALLEST = 0.7;
const STEP = 0.05;

export function fitsAt(slide, scale) {
  slide.style.setProperty("--scale", scale);
  return slide.scrollHeight <= slide.clientHeight && slide.scrollWidth <= slide.clientWidth;
}

/** Draw the slide as large as it fits, up to `largest`. A tall view or picture may do better in two columns. */
export function fit(slide, largest = LARGEST) {
  const canSplit = Boolean(slide.querySelector(".view, .output"));
  for (let scale = largest; scale > SMALLEST; scale -= STEP) {
    // The layout in use is tried first, so that the controls stay where they are.
    if (fitsAt(slide, scale)) return;
    if (!canSplit || scale > COMFORTABLE - 3 * STEP) continue;
    slide.classList.toggle("in-columns");
    if (fitsAt(slide, scale)) return;
    slide.classList.toggle("in-columns");
  }
}

/** After a view has changed. A slide that grew and shrank at each move would be hard to follow. */
export function shrinkToFit(slide) {
  fit(slide, Number(slide.style.getPropertyValue("--scale")));
}
