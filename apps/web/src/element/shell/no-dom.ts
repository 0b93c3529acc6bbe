/* Stands in for Lit's server-side DOM in `tromino.js`, which under Node has only to load without harm. */
export const HTMLElement = Object;
export const customElements = { get: (): void => {}, define: (): void => {} };
