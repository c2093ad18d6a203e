// Between a load and its row in a sheet, which has a column for each part of each stop.

import { WIDE_AUDIENCES, type WideAudience } from '../../../domain/core/audiences.js';
import { found } from '../../../domain/errors.js';
import { FLAT_PARTS, flatNameOf } from '../../../domain/freight/stops.js';
import {
  STOP_PREFIXES,
  STOP_PURPOSES,
  type StopPrefix,
} from '../../../domain/integrations/imports/stop-columns.js';
import { definedOnly } from '../../../platform/database/filters.js';
import { Field, fieldsOf, Without } from '../../../platform/input/field.js';
import { ChoiceField } from '../../../platform/input/fields.js';
import type { FieldNamer, Findings } from '../../freight/shipments/load-checks.js';
import { cargoIn, type LoadDetails } from '../../freight/shipments/load-details.js';
import { OrderInput, StopInput } from '../../freight/shipments/shipment.inputs.js';
import type { StopView } from '../../freight/shipments/stop.views.js';

const PARTS = [...FLAT_PARTS, 'until', 'cargo', 'quantity'] as const;

/** An order's flat fields, and one for each further column. */
export class LoadRowInput extends Without(OrderInput, ['stops', 'audience', 'opensToMarketAt']) {
  @ChoiceField(WIDE_AUDIENCES, { optional: true }) audience?: WideAudience;
}

for (const prefix of STOP_PREFIXES) {
  const declare = (part: string, field: PropertyDecorator): void => {
    const name = flatNameOf(prefix, part);
    if (!fieldsOf(LoadRowInput).has(name)) field(LoadRowInput.prototype, name);
  };
  for (const part of PARTS) declare(part, Field({ ...found(fieldsOf(StopInput).get(part)), optional: true }));
  if (prefix !== 'pickUp') declare('kind', ChoiceField(Object.keys(STOP_PURPOSES), { optional: true }));
}

export interface RowLoad {
  /** Of a row with problems, only the parts that could be read. */
  load: LoadDetails;
  name: FieldNamer;
  /** What a stop between the ends lacks. */
  missing: Findings;
}

/** A stop between is a drop-off unless its row says otherwise. */
export function loadInRow(input: Partial<LoadRowInput>): RowLoad {
  const partsOf = (prefix: StopPrefix): Record<string, unknown> =>
    definedOnly(
      Object.fromEntries(
        [...PARTS, 'kind'].map((part) => [part, Reflect.get(input, flatNameOf(prefix, part)) as unknown]),
      ),
    );
  const used = STOP_PREFIXES.map((prefix) => ({ prefix, parts: partsOf(prefix) })).filter(
    ({ prefix, parts }) => !prefix.startsWith('stop') || Object.keys(parts).length > 0,
  );
  const stops = used.map(({ parts: { kind, ...parts } }, index) => ({
    ...parts,
    kind: index === 0 || kind === 'pickup' ? 'pickup' : 'drop_off',
    ...(kind === 'empty_return' && { isEmptyReturn: true }),
  }));
  const missing = used
    .slice(1, -1)
    .flatMap(({ prefix, parts }) =>
      ['place', 'address', 'date']
        .filter((part) => !(part in parts))
        .map((part) => [flatNameOf(prefix, part), 'required']),
    );
  return {
    load: { ...cargoIn(input), stops } as LoadDetails,
    name: (index, part) => flatNameOf(found(used[index]).prefix, part === 'isEmptyReturn' ? 'kind' : part),
    missing: Object.fromEntries(missing) as Findings,
  };
}

/** The converse, for an export. */
export function stopCellsOf(stops: StopView[]): Record<string, unknown> {
  const cells = stops.flatMap((stop, index) => {
    const prefix = index === stops.length - 1 ? 'dropOff' : found(STOP_PREFIXES[index]);
    const parts = { ...stop, kind: stop.isEmptyReturn ? 'empty_return' : stop.kind };
    return [...PARTS, 'kind' as const].map((part) => [flatNameOf(prefix, part), parts[part]]);
  });
  return Object.fromEntries(cells) as Record<string, unknown>;
}
