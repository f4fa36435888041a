import type { Vector } from "#physics";
import type { Values } from "../params/declaration.ts";
import type { Nested, Node } from "./node.ts";
import type { Tone } from "./tone.ts";

/** A place on a stage, in pixels from its top left corner. */
export type Point = Vector;

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Size {
  x: number;
  y: number;
}

/** Something for labels to keep off: a line with a thickness. A disk is a line of one point. */
export interface Obstacle {
  points: readonly Point[];
  radius: number;
}

export interface Shape extends Node {
  obstacles?: Obstacle[];
  /** The room that a piece of fixed text takes. */
  box?: Rect;
}

export interface Label {
  label: string;
  at: Point;
  /** The side of `at` where it would rather be, as a direction on the stage. */
  toward: Point;
  gap: number;
  tone: Tone;
  /** Left out when there is no clear place for it. */
  optional: boolean;
  key?: Node["key"];
}

export interface Handle<P = Values> {
  /** Says what it moves, in rich text. Also its identity from frame to frame. */
  handle: string;
  at: Point;
  tone?: Tone;
  /** The parameters that would put it at this point. */
  drag: (to: Point) => Partial<P>;
  /** Set to move along one direction only: either pair of arrow keys then works. */
  along?: "x" | "y";
  /** Keeps dragged numbers unrounded, for a handle that must stay on a curve. */
  exact?: boolean;
  /** A mouse may also drag it from anywhere on the stage, and past the stage's edges. */
  anywhere?: boolean;
  /** Shows its ring only on hover or focus, for a shape that is plainly its own handle. */
  bare?: boolean;
  /** Grabbing it returns to the start of the run. */
  rewinds?: boolean;
  /** What a screen reader says, when the parameters it moves would not make sense read out. */
  valueText?: string;
  /** Called when it is grabbed or focused. */
  onGrab?: () => void;
}

export type Mark<P = Values> = Shape | Label | Handle<P>;
export type Marks<P = Values> = Nested<Mark<P>>;

/** What a drawing without handles returns. It fits any figure. */
export type Drawing = Nested<Shape | Label>;
