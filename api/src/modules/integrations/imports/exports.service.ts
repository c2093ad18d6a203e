import { Injectable } from '@nestjs/common';
import { COLUMNS, columnsToFill, extraColumns } from '../../../domain/integrations/imports/columns.js';
import type { ImportKind } from '../../../domain/integrations/imports/imports.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, toId } from '../../../platform/database/ids.js';
import type { Download } from '../../../platform/http/download.js';
import { type Row, spreadsheet } from '../../../platform/http/spreadsheet.js';
import type { Invoice } from '../../billing/invoices/invoice.schema.js';
import { InvoicesService } from '../../billing/invoices/invoices.service.js';
import { Roster } from '../../fleet/bookings/roster.js';
import { DriversService } from '../../fleet/drivers/drivers.service.js';
import { TrucksService } from '../../fleet/trucks/trucks.service.js';
import { MyShipments } from '../../freight/shipments/my-shipments.js';
import type { MyShipmentsQuery } from '../../freight/shipments/shipment-list.inputs.js';
import type { ShipmentView } from '../../freight/shipments/shipment.views.js';
import type { FleetExportQuery, ShipmentsExportQuery, TemplateQuery } from './import.inputs.js';
import { stopCellsOf } from './load-rows.js';
import { cellIn, CHARGE_COLUMNS, DEAL_COLUMNS, exampleOf, ORDER_COLUMN } from './sheet-rows.js';

const NUMBER_COLUMNS = COLUMNS.shipments.filter(({ field }) => field === 'number');

interface Invoiced {
  shipment: ShipmentView;
  invoices: Invoice[];
}

async function* rowsOf<T>(records: AsyncIterable<T>, cellsOf: (record: T) => Row): AsyncGenerator<Row> {
  for await (const record of records) yield cellsOf(record);
}

/** Templates and an account's own lists, in the reader's language and in the columns that an import reads. */
@Injectable()
export class ExportsService {
  constructor(
    private readonly myShipments: MyShipments,
    private readonly invoices: InvoicesService,
    private readonly roster: Roster,
    private readonly trucks: TrucksService,
    private readonly drivers: DriversService,
    private readonly clock: Clock,
  ) {}

  template({ lang }: Actor, kind: ImportKind, { format = 'csv', stops }: TemplateQuery): Download {
    const columns = [...columnsToFill(kind), ...(stops && kind === 'shipments' ? extraColumns(stops) : [])];
    const example = exampleOf(kind, lang, this.clock.today());
    const headings = columns.map(({ heading }) => heading[lang]);
    return spreadsheet(`${kind}-template`, format, headings, [
      columns.map((column) => column.example?.[lang] ?? cellIn(example, column, lang)),
    ]);
  }

  /** The further columns come last, and only if a load needs them. Each row is one truck, so none has a count. */
  async shipments(actor: Actor, { format = 'csv', ...query }: ShipmentsExportQuery): Promise<Download> {
    const { lang } = actor;
    const columns = [...NUMBER_COLUMNS, ...columnsToFill('shipments')];
    const { stopCount, hasExtras } = await this.myShipments.extentOf(actor, query);
    const isPlain = stopCount === 2 && !hasExtras;
    const extras = isPlain ? [] : extraColumns(stopCount).filter(({ field }) => field !== 'truckCount');
    const dealColumns = isPlain ? DEAL_COLUMNS : [...DEAL_COLUMNS, ORDER_COLUMN];
    const cellsOf = ({ shipment, invoices }: Invoiced): Row => {
      const load = {
        ...shipment,
        ...(!isPlain && stopCellsOf(shipment.stops)),
        contractId: shipment.callOff?.contractNumber,
        // Names cannot be imported, and a copy of the row must not go to the market for that.
        audience: Array.isArray(shipment.audience) ? 'named' : shipment.audience,
        // Imported again, an estimate would pass for the client's own figure.
        distanceKm: shipment.isDistanceEstimated ? undefined : shipment.distanceKm,
      };
      return [
        ...columns.map((column) => cellIn(load, column, lang)),
        ...dealColumns.map(({ of }) => of(shipment, lang)),
        ...CHARGE_COLUMNS.map(({ of }) => (invoices.length > 0 ? of(invoices) : undefined)),
        ...extras.map((column) => cellIn(load, column, lang)),
      ];
    };
    const headings = [...columns, ...dealColumns, ...CHARGE_COLUMNS, ...extras].map(
      ({ heading }) => heading[lang],
    );
    const rows = rowsOf(this.invoiced(actor, query), cellsOf);
    return spreadsheet(`shipments-${this.clock.today()}`, format, headings, rows);
  }

  /** The usual driver's column is there only if a truck has one. */
  async fleet(
    actor: Actor,
    kind: 'trucks' | 'drivers',
    { format = 'csv', ...query }: FleetExportQuery,
  ): Promise<Download> {
    const phones = kind === 'trucks' ? await this.trucks.usualDriverPhonesOf(actor.accountId) : undefined;
    const columns = COLUMNS[kind].filter(({ isExtra }) => !isExtra || phones?.size);
    const members: AsyncIterable<{ _id: Id; usualDriverId?: Id }> =
      kind === 'trucks'
        ? this.roster.all(actor, this.trucks.kind, query)
        : this.roster.all(actor, this.drivers.kind, query);
    const headings = columns.map(({ heading }) => heading[actor.lang]);
    const rows = rowsOf(members, (member) => {
      const record = { ...member, usualDriverPhone: phones?.get(String(member.usualDriverId)) };
      return columns.map((column) => cellIn(record, column, actor.lang));
    });
    return spreadsheet(`${kind}-${this.clock.today()}`, format, headings, rows);
  }

  private async *invoiced(actor: Actor, query: MyShipmentsQuery): AsyncGenerator<Invoiced> {
    for await (const shipments of this.myShipments.all(actor, query)) {
      const invoices = await this.invoices.forFreight(
        actor,
        shipments.map(({ _id }) => toId(_id)),
      );
      for (const shipment of shipments)
        yield {
          shipment,
          invoices: invoices.filter(({ supply }) => supply.shipmentId?.equals(shipment._id)),
        };
    }
  }
}
