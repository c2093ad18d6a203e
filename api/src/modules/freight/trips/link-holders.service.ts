import { Injectable } from '@nestjs/common';
import { toIso } from '../../../domain/core/calendar.js';
import { CARGO_UNITS, type CargoUnit } from '../../../domain/core/catalogues/cargo.js';
import { knownPlace } from '../../../domain/core/catalogues/places.js';
import { languageFieldsOf } from '../../../domain/fleet/driver-language.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import { Clock } from '../../../platform/clock.js';
import type { Download } from '../../../platform/http/download.js';
import type { NamesView } from '../../core/catalogues/catalogue.views.js';
import { FileLinks } from '../../core/files/file-links.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { UsersService } from '../../core/users/users.service.js';
import { statedArrivalOf, toArrivalView } from '../shipments/arrival.mapper.js';
import { toLoadView, toPositionView, toStepViews, toSummaryView } from '../shipments/load.mapper.js';
import { ShipmentMoves } from '../shipments/shipment-moves.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { hasTimeToKeep, warningsOf } from '../shipments/shipment-warnings.js';
import { deliveryOf, Shipment, tripOf } from '../shipments/shipment.schema.js';
import {
  toBorderSummary,
  toDocumentViews,
  toIncidentViews,
  toStopSummaries,
  toStopViews,
} from '../shipments/stop.mapper.js';
import { IncidentsService } from './incidents.service.js';
import { ProgressService, type Reporter } from './progress.service.js';
import {
  BorderStepInput,
  type DeliverInput,
  type IncidentInput,
  type PositionInput,
  type ProgressInput,
  StopStepInput,
} from './trip.inputs.js';
import type { DriverTripView, TrackingView } from './trip.views.js';
import { Waybills } from './waybills.js';

/** A phone opens a new link with the driver page that it has kept, and the first release's fails on any other unit. */
const UNITS_OF_CACHED_PAGES: CargoUnit[] = ['pallet', 'box', 'container', 'roll'];

function namesOf(place: string): NamesView {
  const { nameEn, nameAr } = knownPlace(place);
  return { nameEn, nameAr };
}

/** A trip as those see it who hold one of its links and have no account. Reading changes nothing. */
@Injectable()
export class LinkHoldersService {
  constructor(
    private readonly shipments: ShipmentQueriesService,
    private readonly moves: ShipmentMoves,
    private readonly progress: ProgressService,
    private readonly incidents: IncidentsService,
    private readonly waybills: Waybills,
    private readonly users: UsersService,
    private readonly fileLinks: FileLinks,
    private readonly settings: SettingsService,
    private readonly rateLimits: RateLimits,
    private readonly clock: Clock,
  ) {}

  async read(token: string): Promise<DriverTripView> {
    return this.toDriverView(await this.shipments.byLink('driver', token));
  }

  async reach(token: string, input: ProgressInput): Promise<DriverTripView> {
    await this.admit(token);
    return this.toDriverView(await this.progress.reach(this.driver(token), input));
  }

  async deliver(token: string, input: DeliverInput): Promise<DriverTripView> {
    await this.admit(token);
    return this.toDriverView(await this.progress.deliver(this.driver(token), input));
  }

  async reportStop(token: string, input: StopStepInput): Promise<DriverTripView> {
    await this.admit(token);
    return this.toDriverView(await this.progress.reportStop(this.driver(token), input));
  }

  async reportBorder(token: string, input: BorderStepInput): Promise<DriverTripView> {
    await this.admit(token);
    return this.toDriverView(await this.progress.reportBorder(this.driver(token), input));
  }

  async reportIncident(token: string, input: IncidentInput): Promise<DriverTripView> {
    await this.admit(token);
    return this.toDriverView(await this.incidents.report(this.driver(token), input));
  }

  async locate(token: string, { at, ...point }: PositionInput): Promise<void> {
    const now = this.clock.now();
    const shipment = await this.admit(token);
    // What a phone without a fix reports. It is no mistake of the driver's, so it is not refused.
    if (point.lat === 0 && point.lon === 0) return;
    await this.moves.locate(shipment, { ...point, at: at && at < now ? at : now });
  }

  async waybill(token: string): Promise<Download> {
    return this.waybills.of(await this.admit(token));
  }

  async track(token: string): Promise<TrackingView> {
    const shipment = await this.shipments.byLink('track', token);
    const { trip } = shipment;
    const parties = await this.users.parties([shipment.clientId, trip?.carrierId]);
    return {
      ...toSummaryView(shipment, { isParty: false }),
      stops: toStopSummaries(shipment, { followsTrip: true }),
      border: toBorderSummary(shipment, { followsTrip: true }),
      clientName: parties.name(shipment.clientId),
      reference: shipment.reference,
      carrierName: trip && parties.name(trip.carrierId),
      plateNumber: trip?.crew.plateNumber,
      deliveringTime: trip && toIso(trip.delivering),
      created_at: shipment.created_at,
      plannedAt: trip?.plannedAt,
      steps: toStepViews(shipment),
      position: toPositionView(shipment),
      estimatedDelivery: statedArrivalOf(shipment)?.at,
      arrival: toArrivalView(shipment, this.clock.now()),
    };
  }

  /** Comes before any costly work, such as decoding a photo, which a dead link must not be able to cause. */
  private async admit(token: string): Promise<Shipment> {
    const shipment = await this.shipments.byLink('driver', token);
    await this.rateLimits.count('trip_by_link', token);
    return shipment;
  }

  private driver(token: string): Reporter {
    return { mover: 'driver', load: () => this.shipments.byLink('driver', token) };
  }

  private async toDriverView(shipment: Shipment): Promise<DriverTripView> {
    const { carrierId, crew, delivering } = tripOf(shipment);
    const { truckBans = [] } = hasTimeToKeep(shipment) ? await this.settings.current() : {};
    const parties = await this.users.parties([shipment.clientId, carrierId]);
    return {
      // A driver needs the contacts, but not the state of the money.
      ...toLoadView(shipment, { isParty: true }),
      ...toSummaryView(shipment, { isParty: false }),
      stops: toStopViews(shipment, { isParty: true }).map((stop) => ({
        ...stop,
        placeName: namesOf(stop.place),
      })),
      borderPostName: shipment.borderPost && namesOf(shipment.borderPost),
      documents: toDocumentViews(shipment.documents ?? [], this.fileLinks),
      warnings: warningsOf(shipment, 'haulier', truckBans),
      pickUpPlaceName: namesOf(shipment.pickUpPlace),
      dropOffPlaceName: namesOf(shipment.dropOffPlace),
      cargoUnit: UNITS_OF_CACHED_PAGES.includes(shipment.cargoUnit) ? shipment.cargoUnit : 'other',
      cargoUnitName: CARGO_UNITS[shipment.cargoUnit],
      clientName: parties.name(shipment.clientId),
      carrierName: parties.name(carrierId),
      carrierPhone: parties.contact(carrierId).phoneNumber,
      driverName: crew.driverName,
      ...languageFieldsOf(crew.driverLang),
      plateNumber: crew.plateNumber,
      deliveringTime: toIso(delivering),
      steps: toStepViews(shipment),
      receiverName: deliveryOf(shipment)?.receiverName,
      replannedAt: shipment.replannedAt,
      incidents: toIncidentViews(shipment, this.fileLinks),
    };
  }
}
