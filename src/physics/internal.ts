// What the site may use: the public package, and the pieces that figures put on show.
export * from "./index.ts";
export { boxNormal, closestPoint } from "./box.ts";
export { entryTime } from "./entry-time.ts";
export { impulse } from "./impulse.ts";
export * from "./totals.ts";
export * from "./vector.ts";
