import { isErrorKey } from '@domain/error-status';
import type { ErrorKey } from '@domain/errors';
import type { Translate } from '../i18n/labels';

const NO_ANSWER = 0;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** The `error` of a body or a thrown value, or else its `message`. */
function reasonIn(source: unknown): string {
  const candidates = isRecord(source) ? [source.error, source.message] : [];
  return candidates.find((text): text is string => typeof text === 'string' && text !== '') ?? '';
}

export class ApiError extends Error {
  readonly status: number;
  readonly fields: [name: string, problem: ErrorKey][];

  constructor(status: number, body?: unknown) {
    super(reasonIn(body));
    this.status = status;
    const errors = isRecord(body) && isRecord(body.errors) ? Object.entries(body.errors) : [];
    this.fields = errors.filter((entry): entry is [string, ErrorKey] => isErrorKey(entry[1]));
  }

  static unreachable(): ApiError {
    return new ApiError(NO_ANSWER);
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof ApiError && statuses.includes(error.status);
}

/** A known key is translated, any other reason is shown as it came, and silence is `unknown_error`. */
export function describeError(t: Translate, error: unknown): string {
  if (hasStatus(error, NO_ANSWER)) return t('common.networkError');
  const reason = reasonIn(error) || 'unknown_error';
  return isErrorKey(reason) ? t(`errors.${reason}`) : reason;
}

/** The server's objection to one item of a list, or to a part of it. */
export function problemAt(error: unknown, item: string): ErrorKey | undefined {
  const fields = error instanceof ApiError ? error.fields : [];
  return fields.find(([name]) => name === item || name.startsWith(`${item}.`))?.[1];
}
