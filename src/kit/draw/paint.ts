import { flatten, type Nested, type Node } from "./node.ts";

const SVG = "http://www.w3.org/2000/svg";
const TEXT_NODE = 3;
const painted = new WeakMap<Element, Node>();

/** State that an input keeps in a property, where the attribute is only its first value. */
const PROPERTIES = ["value", "checked"] as const;

function create(parent: Element, tag: string): Element {
  const inSvg = tag === "svg" || parent.namespaceURI === SVG;
  return inSvg ? parent.ownerDocument.createElementNS(SVG, tag) : parent.ownerDocument.createElement(tag);
}

function setAttributes(element: Element, { attributes }: Node, old?: Node): void {
  for (const name in old?.attributes) if (!(name in attributes)) element.removeAttribute(name);
  for (const name in attributes) {
    const value = attributes[name];
    if (value === old?.attributes[name]) continue;
    if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

function setProperties(input: HTMLInputElement, { attributes }: Node): void {
  // Never rewrite a field under the hands of someone typing in it.
  const typing = attributes.type === "text" && (input.getRootNode() as Document).activeElement === input;
  for (const name of PROPERTIES) {
    const value = name === "value" ? attributes.value?.toString() : attributes.checked;
    if (value !== undefined && input[name] !== value && !typing) Object.assign(input, { [name]: value });
  }
}

/** Keeps the text node if there is one, and with it the browser's layout objects. */
function setText(element: Element, text: string): void {
  const only = element.firstChild;
  if (text && only?.nodeType === TEXT_NODE && !only.nextSibling) only.nodeValue = text;
  else element.textContent = text;
}

function dispatch(this: Element, event: Event): void {
  painted.get(this)?.on?.[event.type]?.(event);
}

/** Makes one element match its node. */
export function repaint(element: Element, node: Node): void {
  const old = painted.get(element);
  if (old === node) return;
  painted.set(element, node);
  setAttributes(element, node, old);
  for (const type in node.on) if (!old?.on?.[type]) element.addEventListener(type, dispatch);

  if (node.markup !== undefined) {
    if (node.markup !== old?.markup) element.innerHTML = node.markup;
    for (const slot of node.slots ? element.querySelectorAll("[data-slot]") : []) {
      const text = node.slots!(slot.getAttribute("data-slot")!);
      if (slot.textContent !== text) setText(slot, text);
    }
  } else if (node.text !== undefined) {
    if (node.text !== old?.text) setText(element, node.text);
  } else {
    if (old && (old.text ?? old.markup) !== undefined) element.textContent = "";
    if (node.children || old?.children) paintList(element, node.children ?? []);
  }
  if (old && (node.tag === "input" || node.tag === "select"))
    setProperties(element as HTMLInputElement, node);
}

const identity = (node: Node | undefined, index: number) => node && `${node.tag} ${node.key ?? index}`;
const sameIdentity = (a: Node | undefined, b: Node) => a?.tag === b.tag && a.key === b.key;

/** The element for each node. Those that stay are not moved unless they must be, so they keep their focus. */
function join(parent: Element, children: Element[], nodes: Node[]): Element[] {
  const old = new Map(children.map((child, index) => [identity(painted.get(child), index), child]));
  const elements = nodes.map((node, index) => {
    const kept = old.get(identity(node, index));
    old.delete(identity(node, index));
    return kept ?? create(parent, node.tag);
  });
  const wanted = new Set(elements);
  for (const child of children) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const element of elements)
    if (element === next) next = next.nextElementSibling;
    else parent.insertBefore(element, next);
  return elements;
}

/** Makes the children of `parent` match the nodes, touching only what changed. */
export function paint(parent: Element, nodes: Nested<Node>): void {
  paintList(parent, flatten<Node>(nodes));
}

function paintList(parent: Element, nodes: Node[]): void {
  // From one frame to the next the elements are nearly always the same ones.
  let [child, index] = [parent.firstElementChild, 0];
  for (; child && index < nodes.length && sameIdentity(painted.get(child), nodes[index]); index++) {
    repaint(child, nodes[index]);
    child = child.nextElementSibling;
  }
  if (child || index < nodes.length)
    join(parent, [...parent.children], nodes).forEach((element, i) => repaint(element, nodes[i]));
}
