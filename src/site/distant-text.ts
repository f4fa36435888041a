// When the browser may skip text that is far off screen: while a chapter arrives, and from the first touch of a figure,
// which makes each frame cheaper. In between, the whole page is laid out, so that every height is known.
const BLOCKS_A_FRAME = 4;
const prose = document.querySelector(".prose")!;
const page = document.documentElement.classList;
let width = innerWidth;

function layOut(blocks: Element[]): void {
  if (blocks.length === 0) return page.remove("arriving");
  for (const block of blocks.slice(0, BLOCKS_A_FRAME)) block.classList.add("laid-out");
  requestAnimationFrame(() => layOut(blocks.slice(BLOCKS_A_FRAME)));
}

if (page.contains("arriving")) requestAnimationFrame(() => layOut([...prose.children]));
prose.addEventListener("focusin", ({ target }) => {
  if ((target as Element).closest("collision-figure")) prose.classList.add("in-use");
});
// A change of width has every height measured again.
addEventListener("resize", () => {
  if (innerWidth !== width) prose.classList.remove("in-use");
  width = innerWidth;
});
