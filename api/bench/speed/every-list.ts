import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { addDays, muscatDayOf } from '../../src/domain/core/calendar.js';
import { PLACES } from '../../src/domain/core/catalogues/places.js';
import { found } from '../../src/domain/errors.js';
import type { Id } from '../../src/platform/database/ids.js';
import { PACKAGE_ROOT } from '../../src/platform/package-root.js';
import { type ListRequest, WORDS } from './lists.js';
import { unevenly } from './population.js';
import { COMMON_TRUCK } from './seed-accounts.js';

/** Who asks, and about what. A list that names another kind gets the shipment's id. */
export type Cast = Record<'admin' | 'client' | 'carrier' | 'shipment' | 'truck', Id> &
  Partial<Record<'contract' | 'tender' | 'dispute' | 'advert' | 'import' | 'webhook', Id>>;

export interface Call {
  name: string;
  route: string;
  requestOf: (draw: number, cast: Cast) => ListRequest;
}

interface Schema {
  type?: string;
  enum?: string[];
  example?: unknown;
  $ref?: string;
}

type Content = Partial<Record<'application/json', { schema: Schema }>>;

interface Operation {
  'x-access': string[];
  parameters?: { name: string; in: string; required: boolean; schema?: Schema; content?: Content }[];
  responses: Partial<Record<200, { content?: Content }>>;
}

const { paths, components } = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'openapi.json'), 'utf8')) as {
  paths: Record<string, { get?: Operation }>;
  components: { schemas: Record<string, { properties: Record<string, Schema> }> };
};

const SUMS_UP = /\/(reports|scorecards|control-room|dashboard|performance)\//;
const NO_FILTER = ['page', 'limit', 'range', 'sort', 'cursor', 'before', 'as', 'radiusKm'];
const SUBJECTS: [RegExp, keyof Cast][] = [
  [/^\/tenders/, 'tender'],
  [/dispute/, 'dispute'],
  [/contract/, 'contract'],
  [/fitting-loads/, 'advert'],
  [/^\/imports/, 'import'],
  [/^\/webhooks/, 'webhook'],
  [/\/account\//, 'carrier'],
];

function idIn(cast: Cast, kind: keyof Cast): string {
  return (cast[kind] ?? cast.shipment).toHexString();
}

/** The draws of one filter take its values in turn, the common and the rare alike. */
function valueOf(name: string, schema: Schema, draw: number, cast: Cast): unknown {
  const among = <Value>(values: readonly Value[]): Value => found(values[draw % values.length]);
  if (name === 'as') return 'carrier';
  if (schema.enum) return among(schema.enum);
  if (schema.type === 'boolean') return true;
  if (schema.type === 'array') return [idIn(cast, 'shipment')];
  if (/^\d{4}-\d\d-\d\d$/.test(String(schema.example)))
    return addDays(muscatDayOf(new Date()), among([-60, -7, 15]));
  const values: [RegExp, unknown][] = [
    [/^(q|costCentre)$/, among([...WORDS, '000012'])],
    [/^reference$/, `PO${draw}`],
    [/^(client|account|user|actor)Id$|^to$/, idIn(cast, 'client')],
    [/^carrier(Id)?$/, idIn(cast, 'carrier')],
    [/^(truck|truckId|driverId)$/, idIn(cast, 'truck')],
    [/^contractId$/, idIn(cast, 'contract')],
    [/^id$|Id$/, idIn(cast, 'shipment')],
    [/Place$|^(origin|destination|near|toward)$/, found(PLACES[unevenly(PLACES.length, draw, 15)]).code],
    [/^(type|truckType)$/, among([COMMON_TRUCK, 'box-10t'])],
    [/^(min|max)|^days$/, 30],
    [/^updatedSince$/, `${addDays(muscatDayOf(new Date()), -7)}T00:00:00Z`],
  ];
  const known = values.find(([pattern]) => pattern.test(name));
  if (!known) throw new Error(`The benchmark has no value for the filter "${name}"`);
  return known[1];
}

function askerOf(route: string, access: string[], draw: number, cast: Cast): Id {
  const sides = (['client', 'carrier'] as const).filter(
    (side) => access.includes(side) || access.includes('signed-in'),
  );
  return cast[sides[route.includes('{') ? 0 : Math.floor(draw / 6) % sides.length] ?? 'admin'];
}

function callsOf(route: string, { parameters = [], 'x-access': access }: Operation): Call[] {
  const query = parameters.filter((each) => each.in === 'query');
  const inJson = query.find(({ name }) => name === 'filter')?.content?.['application/json']?.schema.$ref;
  const plain = Object.fromEntries(query.map(({ name, schema = {} }) => [name, schema]));
  const filters = inJson ? found(components.schemas[inJson.replace(/.*\//, '')]).properties : plain;
  const required = query.filter((each) => each.required).map(({ name }) => name);
  const subject = SUBJECTS.find(([pattern]) => pattern.test(route))?.[1] ?? 'shipment';
  const optional = Object.keys(filters).filter(
    (name) => !NO_FILTER.includes(name) && !required.includes(name),
  );

  return [[], ...optional.map((name) => [name])].map((asked) => ({
    name: [route, ...asked].join('?'),
    route,
    requestOf(draw, cast) {
      const values = [...required, ...asked].map((name): [string, unknown] => [
        name,
        valueOf(name, found(filters[name]), draw, cast),
      ]);
      const search = new URLSearchParams(
        inJson
          ? { range: '[0,9]', filter: JSON.stringify(Object.fromEntries(values)) }
          : [...values, ...('limit' in plain ? [['limit', 10]] : [])].map(
              ([name, value]): [string, string] => [String(name), String(value)],
            ),
      );
      return {
        userId: askerOf(route, access, draw, cast),
        path: `${route.replace(/\{\w+\}/, idIn(cast, subject))}?${search.toString()}`,
      };
    },
  }));
}

/** Every list, report and scorecard in the API's description: without a filter, and with each of its filters. */
export const EVERY_LIST: Call[] = Object.entries(paths).flatMap(([path, { get }]) => {
  const answer = get?.responses[200]?.content?.['application/json']?.schema;
  // The catalogues are part of the code, and do not grow.
  if (!get || !answer || path.includes('/catalogues/')) return [];
  return answer.type === 'array' || SUMS_UP.test(path) ? callsOf(path.replace('/api/v0.1', ''), get) : [];
});
