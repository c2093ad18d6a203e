import type {
  MediaTypeObject,
  OpenAPIObject,
  OperationObject,
  ReferenceObject,
  SchemaObject,
} from '@nestjs/swagger';
import { numberFor, textFor } from './example-values.js';

type Schema = SchemaObject | ReferenceObject;

const INSTANT = '2027-02-25T06:30:00.000Z';
/** An edit requires nothing, so its example shows its first few fields. */
const FIELDS_OF_AN_EDIT = 2;

/** Builds the smallest value that a schema allows, from values that a reader will recognise. */
export class Examples {
  constructor(private readonly document: OpenAPIObject) {}

  addTo(operation: OperationObject): void {
    for (const parameter of operation.parameters ?? []) {
      if ('$ref' in parameter || !parameter.required || !parameter.schema) continue;
      parameter.example ??= this.of(parameter.schema, parameter.name);
    }
    for (const message of [operation.requestBody, ...Object.values(operation.responses)]) {
      if (message && 'content' in message) this.addToContent(message.content ?? {});
    }
  }

  private addToContent(content: Record<string, MediaTypeObject>): void {
    for (const [type, media] of Object.entries(content)) {
      // A form is shown by its fields, and has the same ones as the JSON beside it.
      if (type === 'multipart/form-data' || !media.schema || media.examples) continue;
      media.example ??= this.of(media.schema, '');
    }
  }

  private of(given: Schema, name: string): unknown {
    const schema = this.resolved(given);
    const { type, allOf, items, format } = schema;
    if (schema.enum) return schema.enum[0];
    if (allOf?.length === 1 && allOf[0]) return this.of(allOf[0], name);
    if (allOf) return Object.assign({}, ...allOf.map((part) => this.of(part, name)));
    if (items) return [this.of(items, name)];
    if (type === 'object') return this.recordOf(schema);
    if (type === 'boolean') return /^(isEnabled|isVerified)$/.test(name);
    if (format === 'date-time') return INSTANT;
    if (format === 'binary') return '(the file’s bytes)';
    if (type !== 'string') return Math.min(numberFor(name), schema.maximum ?? Infinity);
    const text = textFor(schema.pattern?.includes('{24}') ? 'id' : name);
    return text === name ? (schema.example ?? text) : text;
  }

  private recordOf({ properties = {}, required }: SchemaObject): object {
    const all = Object.entries(properties);
    const isNeeded = (name: string, schema: Schema): boolean =>
      required?.includes(name) === true ||
      (this.resolved(schema).description ?? '').includes('Required without');
    const shown = required
      ? all.filter(([name, schema]) => isNeeded(name, schema))
      : all.filter(([, schema]) => this.resolved(schema).format !== 'binary').slice(0, FIELDS_OF_AN_EDIT);
    return Object.fromEntries(shown.map(([name, schema]) => [name, this.of(schema, name)]));
  }

  private resolved(schema: Schema): SchemaObject {
    if (!('$ref' in schema)) return schema;
    return this.resolved(this.document.components?.schemas?.[schema.$ref.split('/').at(-1) ?? ''] ?? {});
  }
}
