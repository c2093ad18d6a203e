import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { loadsPerMonthOf, monthlyEquivalentOf } from '../../../domain/contracts/contract-prices.js';
import { lastDayAfter, NOTICE_DAYS } from '../../../domain/contracts/contract-term.js';
import { muscatDayOf, muscatTimeOf } from '../../../domain/core/calendar.js';
import { placeByCode } from '../../../domain/core/catalogues/places.js';
import { truckTypeByCode } from '../../../domain/core/catalogues/truck-types.js';
import { formatBaisa } from '../../../domain/core/money.js';
import type { TimelineEvent } from '../../../domain/core/timeline.js';
import { wordWaitingTerms } from '../../../domain/core/waiting-terms.js';
import { found } from '../../../domain/errors.js';
import { toPercent } from '../../../domain/ledger/charges.js';
import type { Actor } from '../../../platform/access/actor.js';
import { type Id, toId } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import type { Download } from '../../../platform/http/download.js';
import { Upload } from '../../../platform/input/upload.js';
import { OnJob } from '../../../platform/jobs/job-handlers.js';
import type { JobKind, PayloadOf } from '../../../platform/jobs/job.js';
import { Outbox } from '../../../platform/jobs/outbox.js';
import { Typesetter } from '../../../platform/pdf/typesetter.js';
import { DownloadsService } from '../../core/files/downloads.service.js';
import { FilesService } from '../../core/files/files.service.js';
import { TimelineRow } from '../../core/timeline/timeline.schema.js';
import { accountAsParty } from '../../core/users/user.mappers.js';
import { UsersService } from '../../core/users/users.service.js';
import { ContractQueriesService } from '../contracts/contract-queries.service.js';
import { agreedLoadPriceOf, awarded, type Awarded } from '../contracts/running-contract.js';
import { ContractOffer } from './contract-offer.schema.js';
import { printedLanesOf } from './printed-rate-card.js';

const TEMPLATE = new URL('award-record.typ', import.meta.url);
const MAKE_AWARD_RECORD: JobKind<{ contractId: string }> = { queue: 'documents', name: 'make-award-record' };

const STEPS: Partial<Record<TimelineEvent, [en: string, ar: string]>> = {
  contract_created: ['Contract posted', 'نشر العقد'],
  contract_edited: ['Contract edited', 'تعديل العقد'],
  contract_file_attached: ['File added', 'إضافة ملف'],
  offer_submitted: ['Offer made', 'تقديم العرض'],
  offer_edited: ['Offer edited', 'تعديل العرض'],
  offer_countered: ['Counter-offer made', 'تقديم عرض مقابل'],
  counter_accepted: ['Counter-offer accepted', 'قبول العرض المقابل'],
  counter_declined: ['Counter-offer declined', 'رفض العرض المقابل'],
  offer_withdrawn: ['Offer withdrawn', 'سحب العرض'],
  offer_initially_accepted: ['Initial acceptance', 'القبول المبدئي'],
  offer_restarted: ['Negotiation restarted', 'إعادة التفاوض'],
  offer_signed: ['Signed contract uploaded', 'رفع العقد الموقّع'],
  offer_awarded: ['Contract awarded', 'ترسية العقد'],
};

function printed(instant: Date): string {
  return `${muscatDayOf(instant)} ${muscatTimeOf(instant)}`;
}

/** What was agreed, who did what and when, and the SHA-256 of each file. Made once and stored, so that it never changes. */
@Injectable()
export class AwardRecords {
  constructor(
    @InjectModel(ContractOffer.name) private readonly offers: Model<ContractOffer>,
    @InjectReader(TimelineRow) private readonly timeline: Reader<TimelineRow>,
    private readonly contracts: ContractQueriesService,
    private readonly users: UsersService,
    private readonly files: FilesService,
    private readonly downloads: DownloadsService,
    private readonly typesetter: Typesetter,
    private readonly outbox: Outbox,
  ) {}

  @OnJob(MAKE_AWARD_RECORD)
  async make({ contractId }: PayloadOf<typeof MAKE_AWARD_RECORD>): Promise<void> {
    await this.pathOf(awarded(await this.contracts.byId(toId(contractId))));
  }

  schedule(contractId: Id): Promise<void> {
    return this.outbox.add(MAKE_AWARD_RECORD, { contractId: contractId.toHexString() });
  }

  async download(actor: Actor, contractId: Id): Promise<Download> {
    return this.downloads.openHeld(
      actor,
      await this.pathOf(awarded(await this.contracts.ofParty(actor, contractId))),
    );
  }

  /** Makes the file if the job has not got to it yet. Of two made at once, one is kept. */
  private async pathOf(contract: Awarded): Promise<string> {
    const winning = async (): Promise<ContractOffer> =>
      found(await this.offers.findById(contract.offerId).lean());
    const offer = await winning();
    if (offer.awardRecordFile) return offer.awardRecordFile;
    const pdf = Upload.ofPdf(
      `${contract.number}-award.pdf`,
      await this.typesetter.render(TEMPLATE, await this.contentOf(contract, offer)),
    );
    return this.files.transaction({ pdf }, async () => {
      const kept = (await winning()).awardRecordFile;
      if (kept) return kept;
      const awardRecordFile = found(
        await this.files.attach(pdf, { accountIds: [offer.clientId, offer.carrierId] }),
      );
      await this.offers.updateOne({ _id: offer._id }, { awardRecordFile });
      return awardRecordFile;
    });
  }

  private async contentOf(contract: Awarded, offer: ContractOffer): Promise<object> {
    const { _id, clientId, carrierId, startDay, durationMonths, agreedRates } = contract;
    const rows: TimelineRow[] = [];
    const ofTheParties = {
      subjectId: _id,
      carrierId: { $in: [null, carrierId] },
      event: { $in: Object.keys(STEPS) as TimelineEvent[] },
    };
    for await (const batch of this.timeline.batches(ofTheParties, { created_at: 1, _id: 1 }))
      rows.push(...batch);
    const parties = await this.users.parties([clientId, carrierId, ...rows.map((row) => row.actorAccountId)]);
    const files = await this.files.describe([contract.initialContractFile, ...rows.map(({ file }) => file)]);
    const numberOf = (path: string | undefined): number | undefined =>
      path ? files.findIndex((file) => file.path === path) + 1 : undefined;
    const price = { priceBaisa: contract.agreedPriceBaisa, priceBasis: contract.agreedPriceBasis };
    return {
      number: contract.number,
      title: contract.title,
      notes: contract.notes,
      waiting: contract.waitingTerms && wordWaitingTerms(contract.waitingTerms),
      client: accountAsParty(parties.get(clientId)),
      carrier: accountAsParty(parties.get(carrierId)),
      origin: placeByCode(contract.origin ?? ''),
      destination: placeByCode(contract.destination ?? ''),
      truckType: truckTypeByCode(contract.truckType ?? ''),
      lanes: contract.rateCard && printedLanesOf(contract.rateCard),
      startDate: startDay,
      endDate: lastDayAfter(startDay, durationMonths),
      months: durationMonths,
      volume: contract.averageNumberOfShipments,
      period: contract.period,
      loadsPerMonth: loadsPerMonthOf(contract),
      distanceKm: contract.distanceKm,
      basis: price.priceBasis,
      price: formatBaisa(price.priceBaisa),
      loadPrice: formatBaisa(agreedLoadPriceOf(contract)),
      monthlyEquivalent: formatBaisa(monthlyEquivalentOf(price, loadsPerMonthOf(contract))),
      cancellation:
        agreedRates &&
        `${toPercent(agreedRates.lateCancellationBps)}% / ${toPercent(agreedRates.arrivedCancellationBps)}%`,
      noticeDays: NOTICE_DAYS,
      steps: rows.map((row) => ({
        at: printed(row.created_at),
        words: STEPS[row.event],
        by: row.actorAccountId && row.actorRole !== 'admin' ? parties.name(row.actorAccountId) : undefined,
        price: row.priceBaisa === undefined ? undefined : formatBaisa(row.priceBaisa),
        file: numberOf(row.file),
      })),
      files: files.map(({ path, originalName, sha256 }) => ({
        name: originalName,
        sha256,
        isAsked: path === contract.initialContractFile,
        isSigned: path === offer.signedContractFile,
      })),
    };
  }
}
