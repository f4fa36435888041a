import type { Handle, Label, Marks, Shape, Size } from "./mark.ts";
import { h, type Node } from "./node.ts";
import { placeLabels } from "./place-labels.ts";

const HANDLE_RADIUS = 10;
/** Past these, two marks may share a key, which costs time and nothing else. */
const [LONGEST_LIST, MOST_KEYS] = [101, 2 ** 30];

const isList = Array.isArray as (marks: Marks) => marks is readonly Marks[];

/** Sorts a view's marks into one SVG picture, with its labels placed, and the handles that go over it. */
export function composeStage(marks: Marks, size: Size): { picture: Node; handles: Handle[] } {
  const [shapes, labels, handles]: [Shape[], Label[], Handle[]] = [[], [], []];
  // Unless a mark has a key, its place among the lists is one. A mark that comes or goes leaves the others their elements.
  function sort(nested: Marks, key: number): void {
    if (!nested) return;
    if (isList(nested))
      nested.forEach((item, index) => sort(item, (key * LONGEST_LIST + index + 1) % MOST_KEYS));
    else if ("handle" in nested) handles.push(nested);
    else if ("label" in nested) labels.push({ key, ...nested });
    else shapes.push({ key, ...nested });
  }
  sort(marks, 0);
  const rings = handles.map(({ at }) => ({ points: [at], radius: HANDLE_RADIUS }));
  const viewBox = `0 0 ${size.width} ${size.height}`;
  const picture = h(
    "svg",
    { key: "picture", viewBox, "aria-hidden": "true" },
    shapes,
    placeLabels(labels, shapes, rings, size),
  );
  return { picture, handles };
}
