// Only the type: the driver page can then refuse a value without carrying the whole table.
import type { ERROR_STATUS } from './error-status.js';

export type ErrorKey = keyof typeof ERROR_STATUS;
export type FieldErrors = Record<string, ErrorKey>;

/** A request that the rules turn down. Anything else that is thrown is a fault of ours. */
export class Refusal extends Error {
  readonly key: ErrorKey;
  readonly fields: FieldErrors | undefined;

  constructor(key: ErrorKey, fields?: FieldErrors) {
    super(key);
    this.key = key;
    this.fields = fields;
  }

  static at(field: string, key: ErrorKey): Refusal {
    return new Refusal(key, { [field]: key });
  }

  /** The first field's problem stands for the whole refusal. */
  static throwIfAny(findings: Record<string, ErrorKey | undefined>): void {
    const problems = Object.entries(findings).filter(
      (entry): entry is [string, ErrorKey] => entry[1] !== undefined,
    );
    const [first] = problems;
    if (first) throw new Refusal(first[1], Object.fromEntries(problems));
  }
}

/** Someone else's record and a missing one must look the same, so scoped queries end here. */
export function found<T>(record: T | null | undefined): T {
  if (record === null || record === undefined) throw new Refusal('not_found');
  return record;
}
