import { getSchemaPath, type OperationObject, type ResponseObject } from '@nestjs/swagger';
import type { AdminDuty } from '../../domain/accounts/admin-duties.js';
import { ERROR_STATUS } from '../../domain/error-status.js';
import type { ErrorKey } from '../../domain/errors.js';
import { COLLEAGUE_ROLES, type DutyName, hasDuty } from '../../domain/accounts/teams.js';
import type { Audience } from '../../platform/access/access.js';
import { ErrorView } from '../../platform/http/error.views.js';

/** With what the route's decorators have added. */
export interface Operation extends OperationObject {
  'x-access'?: Audience[];
  'x-duty'?: DutyName;
  'x-desk'?: AdminDuty;
  'x-acting'?: boolean;
  'x-errors'?: ErrorKey[];
}

const FILE_KEYS: ErrorKey[] = [
  'file_infected',
  'invalid_file',
  'image_too_large',
  'file_too_large',
  'file_too_complex',
  'upload_quota_reached',
];
const COMMAND_KEYS: ErrorKey[] = [
  'invalid_idempotency_key',
  'unexpected_file',
  'idempotency_key_reused',
  'request_too_large',
];
const ANY_FIELD =
  'A bad field is named in `errors` with its own key, such as `required` or `invalid_number`.';

function accessKeysOf(
  { 'x-access': access = [], 'x-duty': duty, 'x-desk': desk }: Operation,
  isCommand: boolean,
): ErrorKey[] {
  if (access.includes('anyone')) return [];
  if (access.includes('token-optional')) return ['second_factor_missing'];
  const keys: ErrorKey[] = ['invalid_token'];
  if (!access.includes('signed-in')) keys.push('forbidden');
  if (duty !== 'personal' && (access.includes('admin') || access.includes('signed-in')))
    keys.push('second_factor_missing');
  const isForEveryAdmin = desk ? desk === 'support' : !isCommand || duty === 'personal';
  if (!isForEveryAdmin && (access.includes('admin') || access.includes('signed-in')))
    keys.push('not_your_role');
  if (access.join() === 'admin') return keys;
  if (isCommand) keys.push('read_only_key');
  const needed = duty ?? (isCommand ? 'operations' : 'reading');
  if (!COLLEAGUE_ROLES.every((role) => hasDuty(role, needed))) keys.push('not_your_role');
  if (!hasDuty('read_write', needed)) keys.push('closed_to_keys');
  return keys;
}

function actingKeysOf({ 'x-access': access = [], 'x-acting': mayAct }: Operation): ErrorKey[] {
  if (mayAct) return ['not_found', 'account_blocked', 'second_factor_missing'];
  return access.includes('anyone') ? [] : ['not_for_acting'];
}

function responseOf(status: number, keys: ErrorKey[]): ResponseObject {
  const [key] = keys;
  const listed = keys.map((each) => `\`${each}\``).join(', ');
  return {
    description: status === 400 ? `${listed}. ${ANY_FIELD}` : listed,
    content: {
      'application/json': {
        schema: { $ref: getSchemaPath(ErrorView) },
        example: { status: 'error', error: key, message: key },
      },
    },
  };
}

/** Joins the route's own refusals to those that follow from its access rule and its shape, and lists them by status. */
export function addRefusals(
  operation: Operation,
  shape: { isCommand: boolean; hasId: boolean; takesFile: boolean },
): void {
  const keys = new Set<ErrorKey>([
    ...(operation['x-errors'] ?? []),
    ...accessKeysOf(operation, shape.isCommand),
    ...actingKeysOf(operation),
    ...(shape.hasId ? (['not_found'] as const) : []),
    ...(shape.takesFile ? FILE_KEYS : []),
    'malformed_request',
    'too_many_requests',
    ...(shape.isCommand ? COMMAND_KEYS : []),
  ]);
  operation['x-errors'] = [...keys];
  for (const status of new Set([...keys].map((key) => ERROR_STATUS[key])))
    operation.responses[status] = responseOf(
      status,
      [...keys].filter((key) => ERROR_STATUS[key] === status),
    );
  operation.responses.default = responseOf(503, [
    'service_unavailable',
    ...(shape.takesFile ? (['storage_full', 'scanner_unavailable'] as const) : []),
    'unknown_error',
  ]);
}
