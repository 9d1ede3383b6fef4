/** The silhouettes that the demo catalogue names, as SVG on a 512-unit square. Made at build time. */
declare module "virtual:game-icons" {
  const bodies: Record<string, string>;
  export default bodies;
}
