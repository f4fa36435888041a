import type { Plugin } from "vite";

/** Plot names these for its maps, colour schemes, dates, legends and curves, so no bundler can tell that our charts never call them. */
const UNUSED: Record<string, RegExp> = {
  "d3-geo": /./,
  "d3-scale-chromatic": /./,
  "d3-time-format": /./,
  "d3-axis": /./,
  "d3-shape": /^curve(?!Linear$)/,
};
const STAND_IN = "\0unused:";

/** Leaves those exports out of what browsers fetch. Calling one throws an error that says so. */
export const trimPlot = (): Plugin => ({
  name: "trim-plot",
  enforce: "pre",
  apply: "build",
  resolveId: (source, importer, { ssr }) =>
    !ssr && Object.hasOwn(UNUSED, source) && !importer?.startsWith(STAND_IN) ? STAND_IN + source : undefined,
  async load(id) {
    if (!id.startsWith(STAND_IN)) return;
    const name = id.slice(STAND_IN.length);
    // Plot makes two projections as it loads, whether or not it will use them.
    const standIn = (key: string) => (key === "geoTransform" ? "() => ({ stream: leftOut })" : "leftOut");
    return [
      `function leftOut() { throw new Error("This part of ${name} is left out of the build."); }`,
      ...Object.keys(await import(/* @vite-ignore */ name)).map((key) =>
        UNUSED[name].test(key)
          ? `export const ${key} = ${standIn(key)};`
          : `export { ${key} } from "${name}";`,
      ),
    ].join("\n");
  },
});

/** d3-array is a single module. Were it shared, every figure would wait for all the parts that only Plot uses. */
export const ownArrays = (): Plugin => ({
  name: "own-arrays",
  enforce: "pre",
  apply: "build",
  async resolveId(source, importer, { ssr }) {
    if (ssr || source !== "d3-array" || importer?.includes("node_modules")) return;
    const shared = await this.resolve(source, importer);
    return shared && { ...shared, id: `${shared.id}?own` };
  },
});

/** In a script that is one file anyway, a late import saves nothing, and the bundler wraps every module to honour it. */
export const importAtOnce = (): Plugin => ({
  name: "import-at-once",
  transform(code, id) {
    if (id.includes("node_modules")) return;
    const sources: string[] = [];
    const body = code.replace(
      /\bimport\(("[^"]+")\)/g,
      (_, source: string) => `Promise.resolve(atOnce${sources.push(source) - 1})`,
    );
    return body + sources.map((source, index) => `\nimport * as atOnce${index} from ${source};`).join("");
  },
});
