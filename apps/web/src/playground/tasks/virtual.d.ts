/** `worker.ts` as one script; the build supplies it. */
declare module 'virtual:worker' {
  const source: string;
  export default source;
}
