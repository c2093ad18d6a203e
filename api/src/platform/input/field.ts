import type { Type } from '@nestjs/common';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { IsDefined, IsOptional, ValidateBy, ValidateIf, type ValidationOptions } from 'class-validator';
import type { Reading } from '../../domain/core/input/reading.js';
import { type ErrorKey, found } from '../../domain/errors.js';
import type { Patch } from '../database/patch.js';

export interface FieldOptions {
  optional?: boolean;
  /** Another field, which can be sent in place of this one. */
  unless?: string;
  description?: string;
  example?: string | number | boolean;
}

/** All that is known of one input field: how to read it, what to check, and how to document it. */
export interface FieldSpec extends FieldOptions {
  /** Turns what people type into a value, such as "١٢٫٥" into 12,500 baisa. Without it, the value is what was sent. */
  read?: (sent: unknown, input: Record<string, unknown>) => Reading<unknown>;
  schema: ApiPropertyOptions;
  /** class-validator rules for the value that was read. Their messages are error keys. */
  constraints?: PropertyDecorator[];
  whenMissing?: ErrorKey;
  isFile?: boolean;
  /** For a field that takes a list of files. */
  maxFiles?: number;
  /** A file that work cannot go on without. A small one has an allowance apart from the quota of uploads. */
  isEssential?: boolean;
  /** Part of an edit, where leaving a field out keeps its value and sending it empty clears it. */
  isPatch?: boolean;
}

/** Stands in an input for what could not be read, so that class-validator reports it with the rest, at its path. */
export class Unreadable {
  constructor(readonly problem: ErrorKey) {}
}

export function failsWith(message: ErrorKey, { each = false } = {}): ValidationOptions {
  return { message, each };
}

function unreadableIn(value: unknown): Unreadable | undefined {
  return [value].flat().find((item) => item instanceof Unreadable);
}

function IsReadable(): PropertyDecorator {
  return ValidateBy(
    { name: 'isReadable', validator: { validate: (value) => !unreadableIn(value) } },
    { message: ({ value }) => found(unreadableIn(value)).problem },
  );
}

function presenceOf({ optional, unless, isPatch, whenMissing = 'required' }: FieldSpec): PropertyDecorator[] {
  if (optional) return [IsOptional()];
  const mayBeLeftOut = (input: Record<string, unknown>): boolean =>
    isPatch ?? (unless !== undefined && input[unless] !== undefined);
  return [
    ValidateIf((input: Record<string, unknown>, value) => value !== undefined || !mayBeLeftOut(input)),
    IsDefined(failsWith(whenMissing)),
  ];
}

const FIELDS = Symbol('fields');
const gathered = new WeakMap<object, ReadonlyMap<string, FieldSpec>>();

function ownFieldsOf(inputClass: object): [string, FieldSpec][] {
  return (Reflect.getOwnMetadata(FIELDS, inputClass) as [string, FieldSpec][] | undefined) ?? [];
}

/** In the order of their errors: a class's own as declared, then those it inherits. */
export function fieldsOf(inputClass: object | null): ReadonlyMap<string, FieldSpec> {
  if (!inputClass) return new Map();
  const fields =
    gathered.get(inputClass) ??
    new Map([...ownFieldsOf(inputClass), ...fieldsOf(Object.getPrototypeOf(inputClass) as object | null)]);
  gathered.set(inputClass, fields);
  return fields;
}

export function Field(spec: FieldSpec): PropertyDecorator {
  return (prototype, name) => {
    const inputClass = prototype.constructor;
    Reflect.defineMetadata(FIELDS, [...ownFieldsOf(inputClass), [String(name), spec]], inputClass);
    gathered.delete(inputClass);
    const required = !spec.optional && !spec.isPatch && !spec.unless;
    const documentation = ApiProperty({
      description: spec.unless
        ? `${spec.description ?? ''} Required without \`${spec.unless}\`.`.trim()
        : spec.description,
      ...spec.schema,
      ...(spec.example !== undefined && { example: spec.example }),
      required,
    } as ApiPropertyOptions);
    const constraints = [...presenceOf(spec), IsReadable(), ...(spec.constraints ?? [])];
    for (const decorate of [documentation, ...constraints]) decorate(prototype, name);
  };
}

/** The input for editing what `createInput` creates. */
export function PatchOf<T extends object>(createInput: Type<T>): Type<Patch<T>> {
  class PatchInput {}
  for (const [name, spec] of fieldsOf(createInput))
    Field({ ...spec, isPatch: true })(PatchInput.prototype, name);
  return PatchInput;
}

/** An input with the fields of another, but for some. */
export function Without<T extends object, Name extends keyof T & string>(
  input: Type<T>,
  names: Name[],
): Type<Omit<T, Name>> {
  class PartInput {}
  for (const [name, spec] of fieldsOf(input))
    if (!names.includes(name as Name)) Field(spec)(PartInput.prototype, name);
  return PartInput as Type<Omit<T, Name>>;
}
