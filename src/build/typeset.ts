import katex from "katex";

/** A symbol whose subscript starts with 1 or 2, with any square on it. */
const BALL_SYMBOL =
  /(\\mathbf\{[a-zA-Z]\}|(?<![\\a-zA-Z])[a-zA-Z]|(?<=[_^]\w)[a-zA-Z])_(?:([12])|\{([12])[a-z]*\})(\^2)?/g;
/** A bracket round two terms. Braces keep it on one line. */
const SHORT_BRACKET = /(?<!\\left)\([^()+-]*[+-][^()+-]*(?<!\\right)\)/g;
const SLOT = /\\slot\{([^}]+)\}/g;
/** KaTeX lays a slot out as this number, which is then swapped for an element. */
const STAND_IN = 98765000;

/** TeX as HTML, with each ball's symbols in its colour. A bad formula throws. */
export function typeset(source: string, displayMode = false): string {
  const slots: string[] = [];
  const prepared = source
    .replace(SLOT, (_, slot: string) => `{${STAND_IN + slots.push(slot) - 1}}`)
    .replace(SHORT_BRACKET, "{$&}")
    .replace(
      BALL_SYMBOL,
      (symbol, _, bare, braced) => `\\htmlClass{${(bare ?? braced) === "1" ? "one" : "two"}}{${symbol}}`,
    )
    // No line breaks inside a dot product, or just before a final number.
    .replaceAll("\\cdot ", "\\cdot\\nobreak ")
    .replace(/= (-?[\d.]+)\s*$/, "=\\nobreak $1")
    // A narrow screen may break a line between two equations.
    .replaceAll("\\qquad", "\\allowbreak\\qquad\\allowbreak");
  return katex
    .renderToString(prepared, {
      displayMode,
      trust: ({ command }) => command === "\\htmlClass",
      strict: (code) => (code === "htmlExtension" ? "ignore" : "error"),
    })
    .replace(/<annotation.*<\/annotation>/s, "")
    .replace(/98765\d{3}/g, (standIn) => `<span data-slot="${slots[Number(standIn) - STAND_IN]}"></span>`);
}

/** A typeset formula with a unit on its last piece, so that no line ends between them. */
export function withUnit(html: string, unit: string): string {
  return html
    .replace("</mrow></semantics>", `<mtext>\u00a0${unit}</mtext>$&`)
    .replace(/(<\/span>){3}$/, `<span class="formula-unit">\u00a0${unit}</span>$&`);
}
