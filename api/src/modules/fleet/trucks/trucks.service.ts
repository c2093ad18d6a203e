import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { truckTypeByCode } from '../../../domain/core/catalogues/truck-types.js';
import { searchWordsOf } from '../../../domain/core/search.js';
import { type Load, TRUCK_PAPERS, truckTypesFitting } from '../../../domain/fleet/fleet.js';
import { plateKeyOf, plateSpellingsOf, plateWordsOf } from '../../../domain/fleet/plates.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { ReadByIds } from '../../../platform/database/read-by-ids.js';
import { FileLinks } from '../../core/files/file-links.js';
import { OnErasure } from '../../core/users/erasure.js';
import { Members } from '../bookings/members.js';
import type { Kind } from '../bookings/roster.js';
import { DriversService } from '../drivers/drivers.service.js';
import { type CreateTruckInput, TRUCK_SORTS, type UpdateTruckInput } from './truck.inputs.js';
import { Truck } from './truck.schema.js';
import { TruckView } from './truck.views.js';

function derive({ plateNumber, truckType }: Truck): Partial<Truck> {
  const type = truckTypeByCode(truckType);
  return {
    plateKey: plateKeyOf(plateNumber),
    searchWords: [...plateWordsOf(plateNumber), ...searchWordsOf(type?.nameEn, type?.nameAr)],
  };
}

@Injectable()
export class TrucksService extends Members<Truck, TruckView, CreateTruckInput> {
  readonly kind: Kind<Truck>;

  constructor(
    @InjectModel(Truck.name) private readonly trucks: Model<Truck>,
    private readonly drivers: DriversService,
    private readonly links: FileLinks,
  ) {
    super();
    this.kind = {
      name: 'truck',
      model: trucks,
      byIds: new ReadByIds(trucks),
      papers: TRUCK_PAPERS,
      sorts: TRUCK_SORTS,
      derive,
      identity: {
        storedAs: 'plateKey',
        field: 'plateNumber',
        whenTaken: 'plate_exist',
        spellingsOf: plateSpellingsOf,
      },
      fixedWhileBooked: ['truckType'],
    };
  }

  override async create(actor: Actor, input: CreateTruckInput): Promise<TruckView> {
    if (input.usualDriverId) await this.requireDriver(actor.accountId, input.usualDriverId);
    return super.create(actor, input);
  }

  override async update(actor: Actor, id: Id, input: UpdateTruckInput): Promise<TruckView> {
    if (input.usualDriverId) {
      const { carrierId, usualDriverId } = await this.roster.get(actor, this.kind, id);
      // One who is sent back with the rest of an answer may have been archived since.
      if (!input.usualDriverId.equals(usualDriverId))
        await this.requireDriver(carrierId, input.usualDriverId);
    }
    return super.update(actor, id, input);
  }

  /** The phone numbers of the usual drivers who are in service, by their ids. */
  async usualDriverPhonesOf(carrierId: Id): Promise<Map<string, string>> {
    const ids = await this.trucks.distinct('usualDriverId', { carrierId });
    const drivers = await this.drivers.kind.byIds.of(ids);
    return new Map(
      drivers
        .filter(({ isArchived }) => !isArchived)
        .map(({ _id, phoneNumber }) => [String(_id), phoneNumber]),
    );
  }

  @OnErasure()
  async erase(accountId: Id): Promise<void> {
    await this.roster.erase(this.kind, accountId, ['picture', 'document', 'opalFile', 'standardFile']);
  }

  typesRunBy(carrierId: Id): Promise<string[]> {
    return this.trucks.distinct('truckType', { carrierId, isArchived: false });
  }

  fitting(carrierId: Id, load: Load): Promise<Pick<Truck, '_id' | 'absences'>[]> {
    return this.trucks
      .find({ carrierId, isArchived: false, truckType: { $in: truckTypesFitting(load) } })
      .select('absences')
      .sort({ _id: 1 })
      .lean();
  }

  /** The carriers that had a fitting truck in service at `moment`. */
  carriersFitting(load: Load, moment: Date): Promise<Id[]> {
    const fitting = {
      truckType: { $in: truckTypesFitting(load) },
      isArchived: false,
      created_at: { $lte: moment },
    };
    return this.trucks.distinct('carrierId', fitting);
  }

  /** All carriers with trucks in service. Those that run the same types stand together. */
  carriersByFleet(): Promise<{ truckTypes: string[]; carrierIds: Id[] }[]> {
    return this.trucks.aggregate([
      { $match: { isArchived: false } },
      { $group: { _id: '$carrierId', types: { $addToSet: '$truckType' } } },
      { $group: { _id: { $sortArray: { input: '$types', sortBy: 1 } }, carrierIds: { $push: '$_id' } } },
      { $project: { _id: 0, truckTypes: '$_id', carrierIds: 1 } },
    ]);
  }

  toView(truck: Truck): TruckView {
    return {
      ...this.roster.toView(truck),
      plateNumber: truck.plateNumber,
      truckType: truck.truckType,
      usualDriverId: truck.usualDriverId?.toHexString(),
      registrationExpiry: truck.registrationExpiry,
      insuranceExpiry: truck.insuranceExpiry,
      operatingCardExpiry: truck.operatingCardExpiry,
      opalFile: this.links.sign(truck.opalFile),
      standardFile: this.links.sign(truck.standardFile),
    };
  }

  private async requireDriver(carrierId: Id, id: Id): Promise<void> {
    await this.roster.requireInService(this.drivers.kind, carrierId, id, 'usualDriverId');
  }
}
