/** A style sheet as text, minified and lowered to the oldest browser that is supported. */
declare module '*.css?inline' {
  const css: string;
  export default css;
}
