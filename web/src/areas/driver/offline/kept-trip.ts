import { type DriverLanguage, isDriverLanguage, type Language } from '@domain/core/language';
import type { ErrorKey } from '@domain/errors';
import type { IncidentKind } from '@domain/freight/incidents';
import { isOvertaken, reportAt } from '@domain/freight/trip-steps';
import { completed, type EarlierTrip } from './earlier-trip';
import {
  isSameMove,
  type Move,
  reportsOf,
  roadReportOf,
  sentStepsOf,
  type Taken,
  type Trip,
} from './trip-progress';

/** A step that the driver has taken, with the time on the phone at that moment. */
export interface Report extends Taken {
  remark?: string;
  receivedQuantity?: string;
  damagedQuantity?: string;
  /** Of its stop, in case the stops are changed before it is sent. */
  place?: string;
  /** Of a drop-off before the last. */
  proof?: Proof;
}

export interface Picture {
  /** Not a Blob, which some browsers refuse to store. */
  bytes: ArrayBuffer;
  type: string;
}

export interface Proof extends Picture {
  receiverName: string;
  /** Of the goods. */
  photos?: Picture[];
}

export interface KeptIncident {
  key: string;
  kind: IncidentKind;
  remark: string;
  newEstimate?: string;
  photos: Picture[];
  happenedAt: string;
  /** By the server. It holds up nothing else, and is not sent again. */
  isRefused?: boolean;
}

export async function pictureOf(image: Blob): Promise<Picture> {
  return { type: image.type, bytes: await image.arrayBuffer() };
}

/** All that the phone knows about one driver link. */
export interface KeptTrip {
  token: string;
  /** As the server last told it. */
  trip?: EarlierTrip;
  /** What the server has not yet confirmed, the oldest first. */
  waiting: Report[];
  /** Why the server turned down the first of them. Nothing more is sent until the driver decides. */
  refusal?: ErrorKey;
  /** Of the last stop. Stays after it is sent: the server ignores it if the dispatcher reported the delivery first. */
  proof?: Proof;
  /** Those that the server has not yet confirmed. */
  incidents?: KeptIncident[];
  /** The change of plan that the driver has read. */
  readPlanAt?: string;
  isDead?: boolean;
  /** The driver's own choice. Not in `language`, where a released page in another tab would fail on Urdu or Hindi. */
  chosenLanguage?: DriverLanguage;
  /** His choice on a released page. */
  language?: Language;
  /** From the link's `?lang=`, or from the trip once its link is dead. */
  givenLanguage?: DriverLanguage;
  sharesPosition?: boolean;
  positionSentAtMs?: number;
  heardAtMs?: number;
}

/** The best first: the driver's choice, the link's, the carrier's, and then the phone's own. */
export function languagesOf({ chosenLanguage, language, givenLanguage, trip }: KeptTrip): DriverLanguage[] {
  const ofPhone = navigator.languages.map((tag) => tag.split('-')[0]);
  return [chosenLanguage, language, givenLanguage, trip?.pageLang, trip?.lang, ...ofPhone].filter(
    isDriverLanguage,
  );
}

export function proofOf(report: Report, kept: KeptTrip): Proof | undefined {
  return report.step === 'deliver' ? (report.proof ?? kept.proof) : undefined;
}

export function unsentProofsOf(kept: KeptTrip): Proof[] {
  return kept.waiting.flatMap((report) => proofOf(report, kept) ?? []);
}

export function unsentIncidentsOf({ incidents = [], isDead }: KeptTrip): KeptIncident[] {
  return isDead ? [] : incidents.filter(({ isRefused }) => !isRefused);
}

export function hasReportsToSend({ waiting, refusal, isDead }: KeptTrip): boolean {
  return waiting.length > 0 && !refusal && !isDead;
}

function isPassed(move: Move, trip: Trip, waiting: Report[]): boolean {
  const [report, reports] = [roadReportOf(move, trip.stops), reportsOf(trip, waiting)];
  return (
    reportAt(reports, report.step, report.stopIndex) !== undefined || isOvertaken(report, reports, trip.stops)
  );
}

/** A step that another tab has taken meanwhile is not taken again. */
export function withReport(kept: KeptTrip, report: Report, proof?: Proof): KeptTrip {
  if (!kept.trip && !proof) return kept;
  const trip = kept.trip && completed(kept.trip);
  if (trip && !proof && isPassed(report, trip, kept.waiting)) return kept;
  const others = kept.waiting.filter((each) => !isSameMove(each, report));
  const placed = { ...report, place: trip?.stops[report.stopIndex ?? -1]?.place };
  const isLast = proof !== undefined && [undefined, (trip?.stops.length ?? 0) - 1].includes(report.stopIndex);
  return {
    ...kept,
    waiting: [...others, isLast ? placed : { ...placed, proof }],
    proof: isLast ? proof : kept.proof,
  };
}

/** A slow answer can arrive after a newer one, and must not take the trip back. A change of plan can, by dropping an arrival. */
export function withTrip(kept: KeptTrip, trip: Trip): KeptTrip {
  const [plan, keptPlan] = [trip.replannedAt ?? '', kept.trip?.replannedAt ?? ''];
  const isOutdated =
    kept.trip &&
    (plan === keptPlan ? sentStepsOf(trip).length < sentStepsOf(kept.trip).length : plan < keptPlan);
  return isOutdated ? kept : { ...kept, trip, isDead: false, heardAtMs: Date.now() };
}

/** The addresses and phone numbers go with the link. What was never sent stays, for the driver to pass on. */
export function withDeadLink({
  token,
  trip,
  waiting,
  incidents,
  proof,
  chosenLanguage,
  language,
  givenLanguage,
  heardAtMs,
}: KeptTrip): KeptTrip {
  const unsentProof = waiting.some((report) => report.step === 'deliver' && !report.proof)
    ? proof
    : undefined;
  return {
    token,
    waiting,
    incidents,
    proof: unsentProof,
    chosenLanguage,
    language,
    givenLanguage: givenLanguage ?? trip?.pageLang ?? trip?.lang,
    heardAtMs,
    isDead: true,
  };
}
