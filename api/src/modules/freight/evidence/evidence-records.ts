import { knownPlace } from '../../../domain/core/catalogues/places.js';
import { isolate, type Words } from '../../../domain/core/language.js';
import { formatBaisa } from '../../../domain/core/money.js';
import type { Side } from '../../../domain/core/roles.js';
import { found } from '../../../domain/errors.js';
import { INCIDENT_NAMES, quantityDueAt } from '../../../domain/freight/incidents.js';
import {
  type ProposalKind,
  type ProposalStatus,
  proposalStatusOf,
} from '../../../domain/freight/proposals.js';
import { changesBetween, inBothLanguages, wordChanges } from '../../../domain/freight/term-changes.js';
import type { DeductionType, ExtraType } from '../../../domain/ledger/charge-lines.js';
import { DEDUCTED_FOR, LINE_NAMES } from '../../../domain/ledger/line-words.js';
import type { Proposal } from '../proposals/proposal.schema.js';
import { type Shipment, tripOf } from '../shipments/shipment.schema.js';
import type { Incident, TakenStep } from '../trips/trip.schema.js';
import type { StopClock } from '../shipments/stop-clocks.js';
import { printedInstant } from '../trips/waybills.js';

/** One thing that was recorded of a trip. */
export interface EvidenceRecord {
  title: Words;
  /** As it was reported, where that is not when the server heard. */
  happenedAt?: Date;
  recordedAt?: Date;
  place?: string;
  facts: Words[];
  /** As people typed them. */
  texts: (string | undefined)[];
  files: (string | undefined)[];
}

const STEPS: Record<TakenStep['step'], Words> = {
  arrived: { en: 'Arrived', ar: 'الوصول' },
  done: { en: 'Finished', ar: 'الإنجاز' },
  failed: { en: 'Could not be done', ar: 'تعذّر الإنجاز' },
  at_border: { en: 'At the border', ar: 'الوصول إلى الحدود' },
  cleared: { en: 'Cleared customs', ar: 'التخليص الجمركي' },
};

const PROPOSALS: Record<ProposalKind, Words> = {
  change: { en: 'Change', ar: 'تعديل' },
  extra: { en: 'Extra', ar: 'تكلفة إضافية' },
  deduction: { en: 'Deduction', ar: 'خصم' },
};

const PROPOSERS: Record<Side, Words> = {
  client: { en: 'proposed by the client', ar: 'باقتراح العميل' },
  carrier: { en: 'proposed by the carrier', ar: 'باقتراح الناقل' },
};

const STATUSES: Record<ProposalStatus, Words> = {
  pending: { en: 'Not answered yet', ar: 'لم يُبتّ فيه بعد' },
  accepted: { en: 'Accepted', ar: 'مقبول' },
  declined: { en: 'Declined', ar: 'مرفوض' },
  withdrawn: { en: 'Withdrawn', ar: 'مسحوب' },
  lapsed: { en: 'Lapsed', ar: 'منتهٍ' },
};

const REFERRED: Words = { en: 'Taken to an administrator', ar: 'مُحال إلى إدارة المنصة' };

function fact(en: string, ar: string, value: string | number | undefined): Words[] {
  return value === undefined ? [] : [{ en: `${en}: ${value}`, ar: `${ar}: ${isolate(String(value))}` }];
}

function amountFact(baisa: number | undefined): Words[] {
  return fact('OMR without VAT', 'ر.ع. دون الضريبة', baisa && formatBaisa(baisa));
}

function titleAt(step: TakenStep['step'], place: string): Words {
  const { nameEn, nameAr } = knownPlace(place);
  return { en: `${STEPS[step].en}: ${nameEn}`, ar: `${STEPS[step].ar}: ${nameAr}` };
}

function ofStep(shipment: Shipment, taken: TakenStep): EvidenceRecord {
  const { step, stopIndex = -1, happenedAt, recordedAt, receivedQuantity } = taken;
  const place = shipment.stops[stopIndex]?.place ?? found(shipment.borderPost);
  return {
    title: titleAt(step, place),
    happenedAt,
    recordedAt,
    place,
    facts: [
      ...fact('Due', 'المستحق', step === 'done' ? quantityDueAt(shipment, stopIndex) : undefined),
      ...fact('Received', 'المستلَم', receivedQuantity),
      ...fact('Damaged', 'التالف', taken.damagedQuantity),
    ],
    texts: [taken.receiverName, taken.remark],
    files: [taken.proofFile, ...(taken.photos ?? [])],
  };
}

function timeFact(en: string, ar: string, instant: Date | undefined): Words[] {
  return fact(en, ar, instant && printedInstant(instant));
}

function ofEndedVisit({ place, arrivedAt, arrivalHeardAt, leftAt }: StopClock): EvidenceRecord {
  return {
    title: titleAt('arrived', place),
    happenedAt: arrivedAt,
    recordedAt: arrivalHeardAt,
    place,
    facts: timeFact('Ended by an agreed change', 'انتهى بتعديل متفق عليه', leftAt),
    texts: [],
    files: [],
  };
}

function ofIncident({
  kind,
  happenedAt,
  recordedAt,
  remark,
  newEstimate,
  photos = [],
}: Incident): EvidenceRecord {
  const facts = timeFact('Delivery expected', 'التسليم المتوقع', newEstimate);
  return { title: INCIDENT_NAMES[kind], happenedAt, recordedAt, facts, texts: [remark], files: photos };
}

function ofProposal(proposal: Proposal): EvidenceRecord {
  const { kind, proposedBy, before, after, remarks = {}, photos = [] } = proposal;
  const cause =
    kind === 'deduction' && proposal.type ? DEDUCTED_FOR[proposal.type as DeductionType] : undefined;
  const changes = before && after && wordChanges(changesBetween(before, after));
  return {
    title: inBothLanguages(
      (lang) => `${PROPOSALS[kind][lang]}${cause?.[lang] ?? ''} ${PROPOSERS[proposedBy][lang]}`,
    ),
    recordedAt: proposal.created_at,
    facts: [
      ...(changes ? [{ en: changes.text, ar: changes.textAr }] : []),
      ...(kind === 'extra' ? [LINE_NAMES[proposal.type as ExtraType]] : []),
      ...amountFact(proposal.amountBaisa),
      ...fact(
        'Awarded by an administrator',
        'قرار إدارة المنصة',
        proposal.awardedBaisa && formatBaisa(proposal.awardedBaisa),
      ),
      proposal.stage === 'referred' ? REFERRED : STATUSES[proposalStatusOf(proposal.stage)],
      ...timeFact('Since', 'منذ', proposal.movedAt),
    ],
    texts: [proposal.reason, ...Object.values(remarks)],
    files: photos,
  };
}

/** In the order in which the server heard of them, and the dispute last. */
export function evidenceOf(shipment: Shipment, proposals: Proposal[]): EvidenceRecord[] {
  const {
    steps,
    incidents = [],
    endedVisits = [],
    plannedAt,
    disputedAt,
    disputeReason,
    disputeAmountBaisa,
    disputePhotos,
  } = tripOf(shipment);
  const records = [
    {
      title: { en: 'Truck booked', ar: 'حجز الشاحنة' },
      recordedAt: plannedAt,
      facts: [],
      texts: [],
      files: [],
    },
    ...steps.map((taken) => ofStep(shipment, taken)),
    ...endedVisits.map(ofEndedVisit),
    ...incidents.map(ofIncident),
    ...proposals.map(ofProposal),
  ].sort((one, other) => Number(one.recordedAt) - Number(other.recordedAt));
  if (!(disputedAt ?? disputeReason ?? disputeAmountBaisa ?? disputePhotos)) return records;
  const title = { en: 'Disputed by the client', ar: 'اعتراض العميل' };
  return [
    ...records,
    {
      title,
      recordedAt: disputedAt,
      facts: amountFact(disputeAmountBaisa),
      texts: [disputeReason],
      files: disputePhotos ?? [],
    },
  ];
}
