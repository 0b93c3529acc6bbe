export const MB = 2 ** 20;

export interface StoredFile {
  readonly bytes: Uint8Array;
  readonly isExecutable?: boolean;
}

/** Files by their path within a submission, with `/` between folders. */
export type Files = ReadonlyMap<string, StoredFile>;

export const IS_WINDOWS = process.platform === 'win32';
