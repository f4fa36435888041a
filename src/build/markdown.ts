import type { MdastNode, MdastPluginDefinition } from "satteri";
import { spans } from "../kit/draw/rich.ts";
import { typeset, withUnit } from "./typeset.ts";

const UNIT = String.raw`(?:kg|m|J|N|Hz|s|rad)\b[^\s.,:;?)]*`;
const TAIL = new RegExp(`^(?: (${UNIT}))?([.,:;?])?`);
const NUMBER_AND_UNIT = new RegExp(`(\\d) (?=${UNIT})`, "g");

function element(type: string, name: string, attributes: Record<string, string>, children: MdastNode[] = []) {
  const list = Object.entries(attributes).map(([name, value]) => ({ type: "mdxJsxAttribute", name, value }));
  return { type, name, attributes: list, children } as MdastNode;
}

export const mathematics: MdastPluginDefinition = {
  name: "mathematics",
  math: ({ value }) => element("mdxJsxFlowElement", "Fragment", { "set:html": typeset(value, true) }),
  // A unit, comma or full stop after a formula is set with it, or it could begin the next line alone.
  inlineMath(node, context) {
    const next = context.parent(node).children[context.indexOf(node)! + 1];
    const [tail, unit, stop] = TAIL.exec(next?.type === "text" ? next.value : "")!;
    if (tail && next.type === "text") context.setField(next, "value", next.value.slice(tail.length));
    const html = unit
      ? withUnit(typeset(node.value), tail.slice(1))
      : typeset(stop ? `${node.value}\\text{${stop}}` : node.value);
    return element("mdxJsxTextElement", "Fragment", { "set:html": html });
  },
};

/** Gives the words "ball 1" and "ball 2" their colours, and keeps each number with its unit. */
export const ballWords: MdastPluginDefinition = {
  name: "ball-words",
  text(node, context) {
    const parts = node.value
      .replace(NUMBER_AND_UNIT, "$1\u00a0")
      .replace(/\b(ball)\s([12])\b/gi, "$1 $2")
      .split(/\b(ball [12])\b/i);
    if (parts[0] === node.value) return;
    const nodes = parts.map((value, index): MdastNode => {
      if (index % 2 === 0) return { type: "text", value };
      const [{ text, tone }] = spans(value);
      return element("mdxJsxTextElement", "span", { class: tone! }, [{ type: "text", value: text }]);
    });
    context.insertBefore(node, nodes);
    context.removeNode(node);
  },
};
