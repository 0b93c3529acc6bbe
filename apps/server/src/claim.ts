/**
 * A worker that is ended inside the rasteriser never frees its bitmap. So each job has one claim, shared by both
 * threads: the main thread takes it to stop the job, or the worker takes it to finish, whichever comes first.
 */
export type Claim = Int32Array;

export const TO_STOP = 1;
export const TO_FINISH = 2;

export const newClaim = (): Claim => new Int32Array(new SharedArrayBuffer(4));

export function take(claim: Claim, purpose: typeof TO_STOP | typeof TO_FINISH): boolean {
  const earlier = Atomics.compareExchange(claim, 0, 0, purpose);
  return earlier === 0 || earlier === purpose;
}
