import type { Type } from '@nestjs/common';
import {
  getMetadataStorage,
  IsDefined,
  type MetadataStorage,
  validateSync,
  type ValidationError,
} from 'class-validator';
import { accept, type Reading } from '../../domain/core/input/reading.js';
import { cleanLine } from '../../domain/core/input/text.js';
import { isErrorKey } from '../../domain/error-status.js';
import { type ErrorKey, type FieldErrors, Refusal } from '../../domain/errors.js';
import { fieldsOf, type FieldSpec, Unreadable } from './field.js';

type Sent = Record<string, unknown>;
type Rules = ReturnType<MetadataStorage['getTargetValidationMetadatas']>;

// For every input, class-validator would search all our classes for those that it inherits from. We use no groups.
const [rules, rulesByClass] = [getMetadataStorage(), new WeakMap<object, Rules>()];
const searchRules = rules.getTargetValidationMetadatas.bind(rules);
rules.getTargetValidationMetadatas = (inputClass, ...options) => {
  const own = rulesByClass.get(inputClass) ?? searchRules(inputClass, ...options);
  rulesByClass.set(inputClass, own);
  return own;
};

export function valueOf(reading: Reading<unknown>): unknown {
  return reading.ok ? reading.value : new Unreadable(reading.problem);
}

function readField(
  { read = accept, isPatch, isFile, optional }: FieldSpec,
  sent: unknown,
  all: Sent,
): unknown {
  if (sent === undefined) return undefined;
  if (sent !== null && !(typeof sent === 'string' && cleanLine(sent) === '')) return valueOf(read(sent, all));
  // Blank clears a field. But a form sends an untouched file input as blank, which must not remove the stored file.
  return isPatch && !(isFile && optional) ? null : undefined;
}

/** Of the fields that the class declares; all else that was sent is dropped. Nothing is checked yet. */
function build<T extends object>(inputClass: Type<T>, sent: Sent): T {
  const input = new inputClass();
  for (const [name, spec] of fieldsOf(inputClass)) {
    const value = readField(spec, sent[name], sent);
    if (value !== undefined) Reflect.set(input, name, value);
  }
  return input;
}

export function isRecord(sent: unknown): sent is Sent {
  return typeof sent === 'object' && sent !== null && !Array.isArray(sent);
}

/** Stands where an input should, and always fails, so that it is reported at its own path beside its neighbours' problems. */
class NotAnInput {
  @IsDefined() readonly fields?: never;
}

/** Reads an input that stands inside another, for `ValidateNested` to check. */
export function nested(inputClass: Type<object>): (sent: unknown) => Reading<object> {
  return (sent) => accept(isRecord(sent) ? build(inputClass, sent) : new NotAnInput());
}

/** Each problem under its path, such as `confirmations.2.truckId`. The first one within a field also stands for that field. */
function problemsIn(failures: ValidationError[], prefix = ''): [path: string, problem: ErrorKey][] {
  const order = [...fieldsOf(failures[0]?.target?.constructor ?? null).keys()];
  return failures
    .toSorted((one, other) => order.indexOf(one.property) - order.indexOf(other.property))
    .flatMap(({ property, value, constraints = {}, children = [] }) => {
      const own =
        value instanceof NotAnInput ? 'malformed_request' : Object.values(constraints).find(isErrorKey);
      const inner = own ? [] : problemsIn(children, `${prefix}${property}.`);
      return [[prefix + property, own ?? inner[0]?.[1] ?? 'malformed_request'], ...inner];
    });
}

/** An input of which only the fields without an error can be trusted. */
export function readFields<T extends object>(
  inputClass: Type<T>,
  sent: Sent,
): { input: Partial<T>; errors: FieldErrors } {
  const input = build(inputClass, sent);
  const failures = validateSync(input, { stopAtFirstError: true, forbidUnknownValues: false });
  return { input, errors: Object.fromEntries(problemsIn(failures)) };
}

/** A refusal names every bad field, and takes its own key from the first. */
export function readInput<T extends object>(inputClass: Type<T>, sent: unknown = {}): T {
  if (!isRecord(sent)) throw new Refusal('malformed_request');
  const { input, errors } = readFields(inputClass, sent);
  Refusal.throwIfAny(errors);
  return input as T;
}
