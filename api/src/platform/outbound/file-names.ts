import { randomUUID } from 'node:crypto';

/** For a message that is written to a folder instead of being sent. The names sort by time. */
export function fileNameAt(now: Date, extension: string): string {
  return `${now.toISOString().replace(/[:.]/g, '-')}-${randomUUID().slice(0, 8)}.${extension}`;
}
