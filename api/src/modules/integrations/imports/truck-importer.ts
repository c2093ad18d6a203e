import type { TableRow } from '../../../domain/integrations/imports/table.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Checked, Importer, Row } from './importer.js';

function phonesIn(rows: Row[]): string[] {
  return rows.flatMap(({ values }) => values.usualDriverPhone?.toString() ?? []);
}

/** Trucks, each of which may name its usual driver by the phone number of one who is in service. */
export class TruckImporter implements Importer {
  constructor(
    private readonly trucks: Importer,
    private readonly drivers: Pick<Importer, 'findExisting'>,
  ) {}

  async check(actor: Actor, table: TableRow[]): Promise<Checked> {
    const { rows } = await this.trucks.check(actor, table);
    const known = await this.drivers.findExisting(actor, phonesIn(rows));
    return {
      rows: rows.map((row) =>
        row.outcome === 'ready' && phonesIn([row]).some((phone) => !known.has(phone))
          ? { ...row, outcome: 'refused', problems: { usualDriverPhone: 'unknown_driver' } }
          : row,
      ),
    };
  }

  groupsOf<R extends Row>(rows: R[]): R[][] {
    return this.trucks.groupsOf(rows);
  }

  findExisting(actor: Actor, keys: string[]): Promise<Map<string, Id>> {
    return this.trucks.findExisting(actor, keys);
  }

  /** A driver who has been archived since the check is left out. */
  async add(actor: Actor, rows: Row[]): Promise<Id[]> {
    const known = await this.drivers.findExisting(actor, phonesIn(rows));
    return this.trucks.add(
      actor,
      rows.map(({ values: { usualDriverPhone, ...values }, ...row }) => {
        const usualDriverId = known.get(String(usualDriverPhone))?.toHexString();
        return { ...row, values: { ...values, ...(usualDriverId && { usualDriverId }) } };
      }),
    );
  }
}
