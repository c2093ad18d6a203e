import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';

const document = JSON.parse(readFileSync('openapi.json', 'utf8'));

const resolved = (schema) =>
  schema?.$ref ? document.components.schemas[schema.$ref.split('/').at(-1)] : schema;

/** Each with the fields of its query and of its body, as `[name, schema, isRequired]`. */
export const OPERATIONS = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => {
    const { properties = {}, required = [] } =
      resolved(operation.requestBody?.content['application/json']?.schema) ?? {};
    return {
      path,
      method: method.toUpperCase(),
      access: operation['x-access'],
      responses: operation.responses,
      errors: operation['x-errors'],
      query: operation.parameters
        .filter((each) => each.in === 'query')
        .map((each) => [each.name, each.schema ?? { example: '{"q":"sohar"}' }, each.required]),
      body: Object.entries(properties).map(([name, schema]) => [name, schema, required.includes(name)]),
    };
  }),
);

// Those with fewer parameters come first, as `/shipments/requests` must before `/shipments/{id}`.
const ROUTES = OPERATIONS.map((operation) => ({
  ...operation,
  pattern: new RegExp(`^${operation.path.replace(/\{\w+\}/g, '[^/]+')}$`),
})).sort((one, other) => one.path.split('{').length - other.path.split('{').length);

/** Every refusal that a test meets must be among its operation's documented keys, or be a bad field's. */
export function requireDocumented(method, address, { status, body }) {
  const path = address.split('?')[0];
  const route = ROUTES.find((each) => each.method === method && each.pattern.test(path));
  if (!route || status >= 500 || (status === 400 && body.errors) || route.errors.includes(body.error)) return;
  throw new Error(`${method} ${route.path} does not document the refusal ${body.error}`);
}

// A field that no view declares may be a leak, so it fails too. A receipt's answer adds its envelope to its view.
const closed = Object.entries(document.components.schemas).map(([name, schema]) => [
  name,
  schema.properties && name !== 'ReceiptView' ? { ...schema, additionalProperties: false } : schema,
]);
const ajv = addFormats(new Ajv({ strict: false, formats: { binary: true, password: true } }));
ajv.addSchema({ components: { schemas: Object.fromEntries(closed) } }, 'api');
const validators = new Map();

/** How an answer differs from what the operation documents, if it does. */
export function mismatchOf({ responses }, { status, headers, body }) {
  const documented = responses[status] ?? (status >= 500 ? responses.default : undefined);
  const type = headers.get('content-type')?.split(';')[0];
  const schema = documented?.content?.[type]?.schema;
  if (!schema) return `${status} as ${type} is not documented`;
  if (schema.format === 'binary' || (schema.nullable && body === null)) return undefined;
  const text = JSON.stringify(schema).replaceAll('"#/', '"api#/');
  if (!validators.has(text)) validators.set(text, ajv.compile(JSON.parse(text)));
  const validate = validators.get(text);
  return validate(body) ? undefined : JSON.stringify(validate.errors);
}
