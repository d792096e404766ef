// What tools/lib/worker.js and player.js write into the bundles.
declare module "virtual:worker-source" {
  /** engine/worker.ts, as one classic script. */
  const source: string;
  export default source;
}

declare module "virtual:carried-engine" {
  /** The full wasm module, gzipped, in base64. */
  const engine: string;
  export default engine;
}

declare module "virtual:player-styles" {
  /** The style sheets of all that the bundle holds, made to stand in a shadow root. */
  const styles: string;
  export default styles;
}
