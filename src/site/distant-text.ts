// From the first touch of a figure, the browser may skip what is far off screen, which makes each frame cheaper. Until
// then the whole page is laid out, so that every height is known. A change of width has them all measured again.
const prose = document.querySelector(".prose")!;
let width = innerWidth;

prose.addEventListener("focusin", ({ target }) => {
  if ((target as Element).closest("collision-figure")) prose.classList.add("in-use");
});
addEventListener("resize", () => {
  if (innerWidth !== width) prose.classList.remove("in-use");
  width = innerWidth;
});
