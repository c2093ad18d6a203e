import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { comparisonKeyOf } from '../../../domain/core/input/identifiers.js';
import { toRials } from '../../../domain/core/money.js';
import { waitingTermsAfter } from '../../../domain/core/waiting-terms.js';
import { type FieldErrors, found, Refusal } from '../../../domain/errors.js';
import type { TableRow } from '../../../domain/integrations/imports/table.js';
import type { Actor } from '../../../platform/access/actor.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import { Clock } from '../../../platform/clock.js';
import { definedOnly } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { mapPaced, paced } from '../../../platform/fairness/pacing.js';
import { readInput } from '../../../platform/input/read-input.js';
import { Contract } from '../../contracts/contracts/contract.schema.js';
import { ContractCalendar } from '../../contracts/monthly-fees/contract-calendar.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { OnErasure } from '../../core/users/erasure.js';
import { AddressesService } from '../../freight/addresses/addresses.service.js';
import { CallOffPosting } from '../../freight/call-offs/call-off-posting.js';
import { LaneRouting, type CallOffSource } from '../../freight/call-offs/lane-routing.js';
import { contractProblemsOf, loadProblemsOf, namerFor } from '../../freight/shipments/load-checks.js';
import { type Order, ShipmentDrafts } from '../../freight/shipments/shipment-drafts.js';
import { ShipmentMoves } from '../../freight/shipments/shipment-moves.js';
import { ShipmentOutlines } from '../../freight/shipments/shipment-outlines.js';
import { ShipmentQueriesService } from '../../freight/shipments/shipment-queries.service.js';
import { CallOffForecast } from './call-off-forecast.js';
import { ImportedLoad } from './import.schema.js';
import {
  type Checked,
  existing,
  type Importer,
  isSound,
  judged,
  type ReadRow,
  readRows,
  type Row,
} from './importer.js';
import { doubtsAbout } from './load-doubts.js';
import { identityOf, isIdentifiable, keyMakerFor } from './load-identity.js';
import { loadInRow, LoadRowInput, type RowLoad } from './load-rows.js';
import { contractsByName, type NamedContracts, sourceIn } from './named-contracts.js';
import { withSavedStops } from './saved-stops.js';

/** As many loads as one transaction adds, unless a single order has more. */
const LOADS_AT_ONCE = 100;

interface LoadRow extends ReadRow<LoadRowInput>, RowLoad {
  named?: NamedContracts;
  /** A row has these two when the fields that make up its identity could be read. */
  identity?: string;
  key?: string;
}

function isCallOff({ values }: Pick<Row, 'values'>): boolean {
  return values.contractId !== undefined;
}

function orderIn({ values }: Row): Order {
  const input = readInput(LoadRowInput, values);
  return {
    load: loadInRow(input).load,
    truckCount: input.truckCount,
    bookNowPriceBaisa: input.bookNowPrice,
    waitingTerms: waitingTermsAfter(input),
    audience: input.audience,
  };
}

/** Nothing is said of the lane of a row whose places or truck could not be read. */
function sourceOfRow({ named, load, name, identity }: LoadRow): {
  source?: CallOffSource;
  offLane?: FieldErrors;
} {
  const [contract] = named?.contracts ?? [];
  if (!named || !contract?.rateCard) return { source: contract && { contract } };
  if (identity === undefined) return {};
  try {
    return { source: sourceIn(named, load, name) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { offLane: error.fields };
  }
}

/** Loads for the market, and call-offs: the rows that name a contract or a tender. */
@Injectable()
export class ShipmentImporter implements Importer {
  constructor(
    @InjectModel(ImportedLoad.name) private readonly imported: Model<ImportedLoad>,
    private readonly shipments: ShipmentOutlines,
    private readonly queries: ShipmentQueriesService,
    @InjectReader(Contract) private readonly contracts: Reader<Contract>,
    private readonly addresses: AddressesService,
    private readonly drafts: ShipmentDrafts,
    private readonly moves: ShipmentMoves,
    private readonly posting: CallOffPosting,
    private readonly routing: LaneRouting,
    private readonly calendar: ContractCalendar,
    private readonly settings: SettingsService,
    private readonly limits: RateLimits,
    private readonly clock: Clock,
  ) {}

  @OnErasure()
  async erase(accountId: Id): Promise<void> {
    await this.imported.deleteMany({ accountId });
  }

  async check(actor: Actor, table: TableRow[]): Promise<Checked> {
    const loads = await this.read(actor, table);
    const exported = await this.findExported(actor, loads);
    const imported = await this.findExisting(
      actor,
      loads.flatMap(({ key }) => key ?? []),
    );
    const inUse = await this.referencesInUse(actor, loads);

    const [forecast, now] = [new CallOffForecast(this.posting, this.routing), this.clock.now()];
    const { truckBans, borderPosts } = await this.settings.current();
    const rows: Row[] = [];
    for await (const load of paced(loads)) {
      const { input, key } = load;
      // Before the other checks, so that last week's rows are known as imported and not refused as past.
      const recordId = exported.get(load) ?? imported.get(key ?? '');
      if (recordId) {
        rows.push(existing(load, recordId));
        continue;
      }
      const day = input.pickUpDate?.day;
      const warnings = { ...load.warnings, ...doubtsAbout(load, inUse, truckBans) };
      const { source, offLane } = sourceOfRow(load);
      const row = judged({ ...load, warnings }, key, {
        ...loadProblemsOf(load.load, now, load.name, input.truckCount),
        ...load.missing,
        ...(isCallOff(load) && contractProblemsOf(load.load, load.name)),
        borderPost:
          input.borderPost && !borderPosts.includes(input.borderPost) ? 'border_post_closed' : undefined,
        bookNowPrice: isCallOff(load) && input.bookNowPrice ? 'price_is_fixed' : undefined,
        ...offLane,
        ...(source && day && (await forecast.problemsOf(source, day))),
      });
      if (source && day && isSound(row)) await forecast.count(source, day, input.truckCount ?? 1);
      rows.push(row);
    }
    return { rows, holdBaisa: forecast.holdBaisa };
  }

  /** Each call-off goes by itself, since the credit can run out at any of them. */
  groupsOf<R extends Row>(rows: R[]): R[][] {
    const spot: R[][] = [];
    let room = 0;
    for (const row of rows.filter((each) => !isCallOff(each))) {
      const loads = Number(row.values.truckCount ?? 1);
      if (loads > room) {
        spot.push([]);
        room = LOADS_AT_ONCE;
      }
      spot.at(-1)?.push(row);
      room -= loads;
    }
    return [...spot, ...rows.filter(isCallOff).map((row) => [row])];
  }

  async findExisting(_actor: Actor, keys: string[]): Promise<Map<string, Id>> {
    const loads = await this.imported.find({ _id: { $in: keys } }).lean();
    return new Map(loads.map(({ _id, shipmentId }) => [_id, shipmentId]));
  }

  async add(actor: Actor, rows: Row[]): Promise<Id[]> {
    const ordered = rows.reduce(
      (sum, { values }) => sum + (Number(values.truckCount) > 1 ? Number(values.truckCount) : 0),
      0,
    );
    if (ordered > 0)
      await this.limits.count('ordered_trucks_by_account', actor.accountId.toHexString(), ordered);
    const callOff = rows.find(isCallOff);
    const shipments = callOff ? [await this.callOff(actor, callOff)] : await this.post(actor, rows);
    await this.imported.insertMany(
      shipments.map(({ _id }, index) => ({
        _id: found(rows[index]?.key),
        accountId: actor.accountId,
        shipmentId: _id,
      })),
      { lean: true },
    );
    return shipments.map(({ _id }) => _id);
  }

  private async post(actor: Actor, rows: Row[]): Promise<{ _id: Id }[]> {
    const orders = await this.drafts.ofAll(actor.accountId, rows.map(orderIn));
    await this.moves.insertAll(actor, orders.flat());
    return orders.map(([first]) => found(first));
  }

  private async callOff(actor: Actor, row: Row): Promise<{ _id: Id }> {
    const number = String(row.values.contractId);
    const own = { clientId: actor.accountId, $or: [{ number }, { 'rateCard.tenderNumber': number }] };
    const named = (await contractsByName(this.contracts.batches(own))).get(comparisonKeyOf(number));
    if (!named) throw Refusal.at('contractId', 'unknown_contract');

    const order = orderIn(row);
    const source = sourceIn(named, order.load, namerFor({}));
    const contract = await this.calendar.advance(source.contract._id);
    return this.posting.make(actor, { ...source, contract }, order, { isInDigest: true });
  }

  private async read({ accountId }: Actor, table: TableRow[]): Promise<LoadRow[]> {
    const stops = withSavedStops(table, await this.addresses.allOf(accountId));
    const rows = await readRows(LoadRowInput, stops);
    const contracts = rows.some(isCallOff)
      ? await contractsByName(this.contracts.batches({ clientId: accountId }))
      : undefined;
    const keyOf = keyMakerFor(accountId);
    return mapPaced(rows, (row) => {
      // A row's values are shown and read again, so they stay in rials.
      for (const field of ['bookNowPrice', 'waitingRate'] as const)
        if (row.input[field]) row.values[field] = toRials(row.input[field]);
      const named = contracts?.get(comparisonKeyOf(String(row.values.contractId)));
      if (named) row.values.contractId = named.number;
      else if (isCallOff(row)) row.problems.contractId = 'unknown_contract';
      const read = { ...row, ...loadInRow(row.input), named };
      if (!isIdentifiable({ ...row.problems, ...definedOnly(read.missing) } as FieldErrors)) return read;
      const identity = identityOf(
        loadInRow({ ...row.input, ...row.asWritten }).load,
        named?._id,
        row.input.truckCount,
      );
      return { ...read, identity, key: keyOf(identity) };
    });
  }

  /** A dash, which stands for no reference, is never in use. */
  private async referencesInUse({ accountId }: Actor, loads: LoadRow[]): Promise<Set<string>> {
    const references = new Set(loads.flatMap(({ input }) => input.reference ?? []));
    const uses = await this.queries.referencesInUse(accountId, [...references]);
    return new Set(uses.map(({ reference }) => comparisonKeyOf(reference)).filter(Boolean));
  }

  /** The rows of an export that still say what their shipment says. A changed or copied row is a new load. */
  private async findExported({ accountId }: Actor, loads: LoadRow[]): Promise<Map<LoadRow, Id>> {
    const numberOf = ({ values }: LoadRow): string => String(values.number).toUpperCase();
    const numbered = loads.filter(({ values }) => values.number !== undefined);
    const exported = new Map<LoadRow, Id>();
    if (numbered.length === 0) return exported;

    const unclaimed = new Map<string, Id>();
    for await (const [{ _id, number, callOff }, load] of this.shipments.loadsNumbered(
      accountId,
      numbered.map(numberOf),
    ))
      unclaimed.set(number + identityOf(load, callOff?.contractId), _id);
    for (const load of numbered) {
      const claim = numberOf(load) + (load.identity ?? '');
      const shipmentId = unclaimed.get(claim);
      if (shipmentId) exported.set(load, shipmentId);
      unclaimed.delete(claim);
    }
    return exported;
  }
}
