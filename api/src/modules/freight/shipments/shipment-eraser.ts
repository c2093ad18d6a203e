import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { ERASED } from '../../../domain/back-office/privacy.js';
import type { Stop } from '../../../domain/freight/stops.js';
import type { Id } from '../../../platform/database/ids.js';
import { under } from '../../../platform/database/patch.js';
import { FilesService } from '../../core/files/files.service.js';
import { OnErasure } from '../../core/users/erasure.js';
import { derivedFrom } from './derived-fields.js';
import { Shipment } from './shipment.schema.js';

export const ERASED_CREW = { plateNumber: ERASED, driverName: ERASED, driverPhone: ERASED };

export function erasedStop({ lat, lon, contactName, contactPhone, ...stop }: Stop): Stop {
  return { ...stop, address: ERASED };
}

/** A closed account's loads keep their route, cargo, price and proof of delivery, which its invoices rest on. */
@Injectable()
export class ShipmentEraser {
  constructor(
    @InjectModel(Shipment.name) private readonly shipments: Model<Shipment>,
    private readonly files: FilesService,
  ) {}

  @OnErasure()
  async eraseCarrier(accountId: Id): Promise<void> {
    await this.shipments.updateMany(
      { 'trip.carrierId': accountId },
      { ...under('trip.crew', ERASED_CREW), 'trip.carrierWords': [], 'trip.truckWords': [] },
    );
  }

  @OnErasure()
  async eraseClient(clientId: Id): Promise<void> {
    for await (const shipment of this.shipments.find({ clientId }).lean()) {
      const { searchWords, partySearchWords } = derivedFrom(shipment, '');
      for (const { file } of shipment.documents ?? []) await this.files.release(file);
      await this.shipments.updateOne(
        { _id: shipment._id },
        { stops: shipment.stops.map(erasedStop), documents: [], searchWords, partySearchWords },
      );
    }
  }
}
