import { parseHTML } from "linkedom";
import { expect, it } from "vitest";
import { typeset, withUnit } from "./typeset.ts";

const lines = (tex) => typeset(tex).split('class="katex-base"').length - 1;

it("throws on a bad formula, which fails the build", () => {
  expect(() => typeset("\\frac{1")).toThrow(/KaTeX parse error/);
});

it("colours each ball's symbols, and no others", () => {
  const classes = typeset("m_1 v_{2f}^2 + \\mathbf{v}_{1i} + v_0 + V_x").match(/\b(one|two)(?=")/g);
  expect(classes).toEqual(["one", "two", "one"]);
});

it("leaves a slot for a live number, for the eye and for screen readers", () => {
  expect(typeset("b = \\slot{(b)}").match(/data-slot="\(b\)"/g)).toHaveLength(2);
});

it("lets a line break between terms, but not inside a short bracket or before a final zero", () => {
  expect(lines("a + b")).toBe(2);
  expect(lines("(x + 10)(x - 5) = 0")).toBe(1);
});

it("puts a unit inside a formula's last piece, and reads it out", () => {
  const { document } = parseHTML(withUnit(typeset("a + b = 4"), "m/s."));
  const pieces = [...document.querySelectorAll(".katex-base")].map((piece) => piece.textContent);
  expect(pieces.at(-1)).toMatch(/4\u00a0m\/s\.$/);
  expect(document.querySelector("math").textContent).toMatch(/4\u00a0m\/s\.$/);
});
