import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { knownPlace } from '../../../domain/core/catalogues/places.js';
import type { MessagePurpose } from '../../../domain/core/channels.js';
import { type DriverLanguage, isolate } from '../../../domain/core/language.js';
import { type Note, shortened, unlinked } from '../../../domain/core/message-templates.js';
import { outcomeAt } from '../../../domain/freight/trip-steps.js';
import { found } from '../../../domain/errors.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import { sha256 } from '../../../platform/secrets.js';
import { Composes } from '../../core/channels/channel-hooks.js';
import type { MessageDelivery } from '../../core/channels/channel.schema.js';
import { Deliveries, type Draft } from '../../core/channels/deliveries.js';
import { displayNameOf, type User } from '../../core/users/user.schema.js';
import { UsersService } from '../../core/users/users.service.js';
import { Driver } from '../../fleet/drivers/driver.schema.js';
import type { Trip } from '../trips/trip.schema.js';
import { laneOf } from './shipment-tidings.js';
import { Shipment } from './shipment.schema.js';
import { TripLinks } from './trip-links.js';

const NAME_LENGTH = 40;
const BY_WHATSAPP_OR_SMS = { channel: 'whatsapp', fallsBack: true } as const;

function liveTripOf({ stage, trip }: Shipment): Trip | undefined {
  return stage === 'planned' || stage === 'going' ? trip : undefined;
}

/** A key is stored, so it holds the link's nonce only as a hash. */
function toDriver(
  purpose: MessagePurpose,
  shipment: Shipment,
  { crew, carrierId, driverNonce }: Trip,
): Draft {
  const occasion = purpose === 'trip_changed' ? shipment.version : '';
  return {
    ...BY_WHATSAPP_OR_SMS,
    key: `${purpose}:${sha256(driverNonce)}:${occasion}`,
    purpose,
    to: crew.driverPhone,
    senderId: carrierId,
    subjectIds: [shipment._id, crew.driverId],
    reference: shipment.number,
  };
}

function newsForDrivers(before: Shipment, after: Shipment): Draft[] {
  const [was, is] = [liveTripOf(before), liveTripOf(after)];
  const isTakenOff =
    was && (after.stage === 'cancelled' || !after.trip?.crew.driverId.equals(was.crew.driverId));
  const isNewLink = is && is.driverNonce !== before.trip?.driverNonce;
  const isReplanned = is && !isNewLink && after.replannedAt?.getTime() !== before.replannedAt?.getTime();
  return [
    ...(isTakenOff ? [toDriver('trip_off', before, was)] : []),
    ...(isNewLink ? [toDriver('driver_link', after, is)] : []),
    ...(isReplanned ? [toDriver('trip_changed', after, is)] : []),
  ];
}

/** The numbers at the drop-offs that a loaded truck still has before it. */
function receiversOf({ sendsTracking, stage, stops, trip }: Shipment): string[] {
  if (!sendsTracking || stage !== 'going') return [];
  return stops.flatMap(({ kind, contactPhone, isEmptyReturn }, index) =>
    kind === 'drop_off' && contactPhone && !isEmptyReturn && !outcomeAt(trip?.steps ?? [], index)
      ? [contactPhone]
      : [],
  );
}

/** Once for each: a client renews the link to shut somebody out, who may be one of these. */
function linksForReceivers(shipment: Shipment): Draft[] {
  return receiversOf(shipment).map((to) => ({
    ...BY_WHATSAPP_OR_SMS,
    key: `tracking_link:${shipment._id.toHexString()}:${to}`,
    purpose: 'tracking_link',
    to,
    senderId: shipment.clientId,
    subjectIds: [shipment._id],
    reference: shipment.number,
  }));
}

function nameOf(account: User): string {
  return isolate(shortened(unlinked(displayNameOf(account)), NAME_LENGTH));
}

function placeName(code: string, lang: DriverLanguage): string {
  return isolate(knownPlace(code)[lang === 'ar' || lang === 'ur' ? 'nameAr' : 'nameEn']);
}

/** WhatsApp or SMS for the people of a trip who have no account: its driver, and its receivers. */
@Injectable()
export class TripMessages {
  constructor(
    @InjectModel(Shipment.name) private readonly shipments: Model<Shipment>,
    @InjectReader(Driver) private readonly drivers: Reader<Driver>,
    private readonly users: UsersService,
    private readonly links: TripLinks,
    private readonly deliveries: Deliveries,
  ) {}

  /** Goes by what has changed and not by the move, so that no way to book, swap or cancel is missed. */
  @InTransaction()
  follow(before: Shipment, after: Shipment): Promise<void> {
    return this.deliveries.queue([...newsForDrivers(before, after), ...linksForReceivers(after)]);
  }

  @Composes('driver_link', 'trip_changed', 'trip_off')
  async composeForDriver({
    purpose,
    to,
    subjectIds: [shipmentId, driverId],
  }: MessageDelivery): Promise<Note | undefined> {
    const shipment = found(await this.shipments.findById(shipmentId).lean());
    const driver = await this.drivers.one({ _id: driverId });
    const carrier = driver && (await this.users.byId(driver.carrierId));
    if (!carrier || carrier.isBlocked || driver.wantsMessages === false) return undefined;
    // An owner who drives hears of changes as the carrier.
    if (purpose !== 'driver_link' && carrier.phoneNumber === to) return undefined;

    const crew = liveTripOf(shipment)?.crew;
    const isOnTrip = crew?.driverPhone === to && crew.driverId.equals(driver._id);
    const [lang, trip] = [driver.lang ?? carrier.lang, isolate(shipment.number)];
    if (purpose === 'trip_off')
      return isOnTrip ? undefined : { template: 'luban_trip_off', lang, values: { trip } };
    if (!isOnTrip) return undefined;
    const lane = laneOf(shipment);
    return {
      template: purpose === 'driver_link' ? 'luban_driver_link' : 'luban_trip_changed',
      lang,
      values: {
        trip,
        name: nameOf(carrier),
        from: placeName(lane.from, lang),
        to: placeName(lane.to, lang),
        day: isolate(shipment.pickUpDate.day),
        // With its language, in which the page can then also say that the link has ended.
        link: `${found(this.links.urlOf('driver', shipment))}${driver.lang ? `?lang=${driver.lang}` : ''}`,
      },
    };
  }

  @Composes('tracking_link')
  async composeForReceiver({ to, subjectIds: [shipmentId] }: MessageDelivery): Promise<Note | undefined> {
    const shipment = found(await this.shipments.findById(shipmentId).lean());
    const client = found(await this.users.byId(shipment.clientId));
    const url = this.links.urlOf('track', shipment);
    if (!url || client.isBlocked || !receiversOf(shipment).includes(to)) return undefined;
    const values = {
      trip: isolate(shipment.number),
      name: nameOf(client),
      link: `${url}?lang=${client.lang}`,
    };
    return { template: 'luban_tracking_link', lang: client.lang, values };
  }
}
