import { toIso } from '../../../domain/core/calendar.js';
import { COUNTRIES } from '../../../domain/core/catalogues/countries.js';
import { countryOf } from '../../../domain/core/catalogues/places-abroad.js';
import { extended } from '../../../domain/core/extended.js';
import type { Words } from '../../../domain/core/language.js';
import { found } from '../../../domain/errors.js';
import { firstBeyondBorder, papersFor, whosePaper } from '../../../domain/freight/borders.js';
import { shortfallAt } from '../../../domain/freight/incidents.js';
import { changesBetween, type LoadTerms } from '../../../domain/freight/term-changes.js';
import { outcomeAt, reportAt } from '../../../domain/freight/trip-steps.js';
import type { NamesView } from '../../core/catalogues/catalogue.views.js';
import type { FileLinks } from '../../core/files/file-links.js';
import type { TakenStep } from '../trips/trip.schema.js';
import type { LoadDocument, Shipment } from './shipment.schema.js';
import type {
  BorderSummaryView,
  BorderView,
  IncidentView,
  LoadDocumentView,
  StopSummaryView,
  StopView,
  TermChangeView,
} from './stop.views.js';

export function outcomeStepAt({ trip }: Shipment, index: number): TakenStep | undefined {
  const steps = trip?.steps ?? [];
  return reportAt(steps, 'done', index) ?? reportAt(steps, 'failed', index);
}

export function toStopSummaries(
  shipment: Shipment,
  { followsTrip }: { followsTrip: boolean },
): StopSummaryView[] {
  const steps = shipment.trip?.steps ?? [];
  return shipment.stops.map(({ kind, place, date, until, isEmptyReturn }, index) => ({
    index,
    kind,
    place,
    country: countryOf(place),
    timeZone: COUNTRIES[countryOf(place)].timeZone,
    date: toIso(date),
    until: until && toIso(until),
    isEmptyReturn,
    ...(followsTrip && {
      arrivedAt: reportAt(steps, 'arrived', index)?.happenedAt,
      outcome: outcomeAt(steps, index),
      departedAt: outcomeStepAt(shipment, index)?.happenedAt,
    }),
  }));
}

export function toStopViews(shipment: Shipment, { isParty }: { isParty: boolean }): StopView[] {
  return toStopSummaries(shipment, { followsTrip: isParty }).map((summary, index) => {
    const { address, lat, lon, cargo, quantity, contactName, contactPhone } = found(shipment.stops[index]);
    const { receiverName, receivedQuantity, damagedQuantity, remark } = outcomeStepAt(shipment, index) ?? {};
    return extended(summary, {
      address,
      lat,
      lon,
      cargo,
      quantity,
      ...(isParty && {
        contactName,
        contactPhone,
        receiverName,
        receivedQuantity,
        shortQuantity: shortfallAt(shipment, index, receivedQuantity) || undefined,
        damagedQuantity,
        remark,
      }),
    });
  });
}

export function toBorderSummary(
  { borderPost, stops, trip }: Shipment,
  { followsTrip }: { followsTrip: boolean },
): BorderSummaryView | undefined {
  const steps = followsTrip ? (trip?.steps ?? []) : [];
  return (
    borderPost && {
      post: borderPost,
      beforeStop: firstBeyondBorder(stops),
      arrivedAt: reportAt(steps, 'at_border')?.happenedAt,
      clearedAt: reportAt(steps, 'cleared')?.happenedAt,
    }
  );
}

export function toBorderView(shipment: Shipment, { isParty }: { isParty: boolean }): BorderView | undefined {
  const { borderPost, stops, readyPapers = [], customsNumber } = shipment;
  if (!borderPost) return undefined;
  return {
    ...found(toBorderSummary(shipment, { followsTrip: isParty })),
    papers: papersFor(stops, borderPost).map((paper) => ({
      paper,
      side: whosePaper(paper),
      isReady: isParty ? readyPapers.includes(paper) : undefined,
    })),
    customsNumber: isParty ? customsNumber : undefined,
  };
}

export function toDocumentViews(documents: LoadDocument[], links: FileLinks): LoadDocumentView[] {
  return documents.map(({ documentId, name, audience, file }) => ({
    _id: documentId.toHexString(),
    name,
    audience,
    file: found(links.sign(file)),
  }));
}

export function toIncidentViews({ trip }: Shipment, links: FileLinks): IncidentView[] | undefined {
  return trip?.incidents?.length
    ? trip.incidents.map((incident) => ({ ...incident, photos: links.signAll(incident.photos) }))
    : undefined;
}

export function toChangeViews(before: LoadTerms, after: LoadTerms): TermChangeView[] {
  const named = ({ en, ar }: Words): NamesView => ({ nameEn: en, nameAr: ar });
  return changesBetween(before, after).map((change) => ({
    term: named(change.term),
    before: named(change.before),
    after: named(change.after),
  }));
}
