import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { tenderWorkflow } from '../../../domain/contracts/tender-workflow.js';
import { LONGEST_BIDDING_DAYS } from '../../../domain/contracts/tenders.js';
import { addDays, after, DAY_MS, endOf, muscatDayOf } from '../../../domain/core/calendar.js';
import { estimateRoadKm } from '../../../domain/core/catalogues/distance.js';
import { knownPlace } from '../../../domain/core/catalogues/places.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { searchWordsOf } from '../../../domain/core/search.js';
import { waitingTermsAfter, waitingTermsInRials } from '../../../domain/core/waiting-terms.js';
import { type ErrorKey, type FieldErrors, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, newId } from '../../../platform/database/ids.js';
import { changedBy, type Patch, patched } from '../../../platform/database/patch.js';
import { RecordNumbers } from '../../../platform/database/record-numbers.js';
import { Transactions } from '../../../platform/database/transactions.js';
import type { OptionalReasonInput, VersionInput } from '../../../platform/input/common-inputs.js';
import { Sweep, sweepEach } from '../../../platform/jobs/job-handlers.js';
import { Audiences, isSameAudience } from '../../core/network/audiences.js';
import { AccountLatches } from '../../core/users/account-latches.js';
import { OnErasure } from '../../core/users/erasure.js';
import { TenderAnnouncer } from './tender-announcer.js';
import { TenderMoves } from './tender-moves.js';
import { TenderQueriesService } from './tender-queries.service.js';
import { statusAt } from './tender-situation.js';
import type { CreateTenderInput, LaneInput, SecondRoundInput, UpdateTenderInput } from './tender.inputs.js';
import { TenderMapper } from './tender.mapper.js';
import { Tender, type TenderLane } from './tender.schema.js';
import type { TenderView } from './tender.views.js';

type Terms = Pick<
  Tender,
  'title' | 'notes' | 'closesAt' | 'startDay' | 'durationMonths' | 'waitingTerms' | 'lanes'
>;

function laneOf({ targetPrice, ...lane }: LaneInput): TenderLane {
  const distanceKm = estimateRoadKm(knownPlace(lane.origin), knownPlace(lane.destination));
  return { laneId: newId(), ...lane, distanceKm, targetBaisa: targetPrice };
}

function searchWordsFor({ number, title, lanes }: Pick<Tender, 'number' | 'title' | 'lanes'>): string[] {
  const places = lanes.flatMap(({ origin, destination }) => [origin, destination]).map(knownPlace);
  return searchWordsOf(number, title, ...places.flatMap(({ nameEn, nameAr }) => [nameEn, nameAr]));
}

function closeProblemOf(closesAt: Date, now: Date): ErrorKey | undefined {
  if (closesAt <= now) return 'date_in_past';
  return closesAt > after(now, LONGEST_BIDDING_DAYS * DAY_MS) ? 'date_too_far' : undefined;
}

function requireUpcoming({ closesAt, startDay, audience }: Tender, now: Date): void {
  const today = muscatDayOf(now);
  const tooFar = startDay > addDays(today, LIMITS.daysAhead) ? 'date_too_far' : undefined;
  Refusal.throwIfAny({
    closesAt: closeProblemOf(closesAt, now),
    startDate: startDay < today ? 'date_in_past' : tooFar,
    opensToMarketAt: audience?.opensAt && audience.opensAt >= closesAt ? 'opens_too_late' : undefined,
  });
}

/** What carriers bid on may be sent again, as long as it is the same. */
function requireFrozen(before: Terms, after: Terms): void {
  const shown = (lane?: TenderLane): string =>
    JSON.stringify([
      lane?.origin,
      lane?.destination,
      lane?.truckType,
      lane?.loadsPerMonth,
      lane?.targetBaisa,
      lane?.note,
    ]);
  const places = Array.from(
    { length: Math.max(before.lanes.length, after.lanes.length) },
    (_, index) => index,
  );
  const changed = places.filter((index) => shown(before.lanes[index]) !== shown(after.lanes[index]));
  const frozen = (isChanged: boolean): ErrorKey | undefined => (isChanged ? 'tender_published' : undefined);
  const [was, is] = [waitingTermsInRials(before.waitingTerms), waitingTermsInRials(after.waitingTerms)];
  Refusal.throwIfAny({
    ...(Object.fromEntries(
      changed.flatMap((index) => [
        ['lanes', 'lanes_frozen'],
        [`lanes.${index}`, 'lanes_frozen'],
      ]),
    ) as FieldErrors),
    startDate: frozen(before.startDay !== after.startDay),
    contractDuration: frozen(before.durationMonths !== after.durationMonths),
    freeHours: frozen(was.freeHours !== is.freeHours),
    waitingRate: frozen(was.waitingRate !== is.waitingRate),
  });
}

/** Drafting a tender, publishing it, and what its client can do until the award. */
@Injectable()
export class TendersService {
  constructor(
    @InjectModel(Tender.name) private readonly tenders: Model<Tender>,
    private readonly queries: TenderQueriesService,
    private readonly moves: TenderMoves,
    private readonly mapper: TenderMapper,
    private readonly announcer: TenderAnnouncer,
    private readonly audiences: Audiences,
    private readonly latches: AccountLatches,
    private readonly numbers: RecordNumbers,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  @OnErasure()
  async erase(clientId: Id): Promise<void> {
    await this.tenders.deleteMany({ clientId, status: 'draft' });
  }

  async create(actor: Actor, input: CreateTenderInput): Promise<TenderView> {
    const terms = {
      number: await this.numbers.next('TN'),
      title: input.title,
      notes: input.notes,
      closesAt: endOf(input.closesAt),
      startDay: input.startDate,
      durationMonths: input.contractDuration,
      waitingTerms: waitingTermsAfter(input),
      lanes: input.lanes.map(laneOf),
    };
    return this.transactions.run(async () => {
      const draft: Tender = {
        ...terms,
        _id: newId(),
        clientId: actor.accountId,
        status: 'draft',
        version: input.isDraft ? 1 : 0,
        audience: await this.audiences.chosenBy(actor.accountId, input),
        bidderIds: [],
        searchWords: searchWordsFor(terms),
        created_at: this.clock.now(),
      };
      requireUpcoming(draft, this.clock.now());
      await this.latches.requireOpen(actor.accountId);
      await this.tenders.create(draft);
      if (!input.isDraft) return this.mapper.one(actor, await this.bringOut(actor, draft, {}));
      await this.moves.report({
        actor,
        tender: draft,
        move: { ...tenderWorkflow.move('edit'), event: 'tender_drafted' },
      });
      return this.mapper.one(actor, draft);
    });
  }

  update(actor: Actor, id: Id, input: UpdateTenderInput): Promise<TenderView> {
    return this.command(actor, id, async (before) => {
      const patch: Patch<Tender> = {
        title: input.title,
        notes: input.notes,
        closesAt: input.closesAt && endOf(input.closesAt),
        startDay: input.startDate,
        durationMonths: input.contractDuration,
        waitingTerms: waitingTermsAfter(input, before.waitingTerms) ?? null,
        lanes: input.lanes?.map(laneOf),
      };
      const isDraft = before.status === 'draft';
      if (!isDraft) requireFrozen(before, patched(before, patch));
      const step = this.moves.begin(actor, isDraft ? 'edit' : 'amend', before, input);
      const changes = {
        ...patch,
        ...(!isDraft && { lanes: undefined }),
        audience: (await this.audiences.edited(before, input)) ?? null,
      };
      const tender = patched<Tender>(before, changes);
      // A start that has passed meanwhile is frozen, and is no reason to keep a close from moving.
      requireUpcoming(isDraft ? tender : { ...tender, startDay: this.clock.today() }, this.clock.now());
      if (!isDraft && !isSameAudience(before.audience, tender.audience))
        await this.announcer.schedule(tender);
      const isNews =
        changedBy<Tender>(before, { title: patch.title, notes: patch.notes, closesAt: patch.closesAt })
          .length > 0;
      return this.moves.finish(
        step,
        { ...changes, searchWords: searchWordsFor(tender) },
        isNews ? {} : { carrierIds: [] },
      );
    });
  }

  publish(actor: Actor, id: Id, input: VersionInput): Promise<TenderView> {
    return this.command(actor, id, (draft) => this.bringOut(actor, draft, input));
  }

  delete(actor: Actor, id: Id, input: VersionInput): Promise<void> {
    return this.transactions.run(async () => {
      await this.moves.finish(
        this.moves.begin(actor, 'delete', await this.queries.managed(actor, id), input),
      );
    });
  }

  close(actor: Actor, id: Id, input: OptionalReasonInput): Promise<TenderView> {
    return this.command(actor, id, (tender) =>
      this.moves.finish(
        this.moves.begin(actor, 'close', tender, input),
        { closesAt: this.clock.now() },
        { reason: input.reason },
      ),
    );
  }

  cancel(actor: Actor, id: Id, input: OptionalReasonInput): Promise<TenderView> {
    return this.command(actor, id, (tender) =>
      this.moves.finish(
        this.moves.begin(actor, 'cancel', tender, input),
        { staysSealed: statusAt(this.clock.now(), tender) === 'open' },
        { reason: input.reason, carrierIds: tender.bidderIds },
      ),
    );
  }

  askAgain(actor: Actor, id: Id, input: SecondRoundInput): Promise<TenderView> {
    return this.command(actor, id, async (tender) => {
      const step = this.moves.begin(actor, 'second_round', tender, input);
      const [closesAt, asked] = [endOf(input.closesAt), new Set(input.carrierIds.map(String))];
      const carrierIds = tender.bidderIds.filter((each) => asked.has(String(each)));
      Refusal.throwIfAny({
        carrierIds: carrierIds.length < asked.size ? 'unknown_carrier' : undefined,
        closesAt: closeProblemOf(closesAt, this.clock.now()),
      });
      if ((await this.audiences.seeing({ clientId: tender.clientId }, carrierIds)).length < carrierIds.length)
        throw Refusal.at('carrierIds', 'carrier_unavailable');
      const secondRound = { carrierIds, firstClosedAt: tender.closesAt };
      return this.moves.finish(step, { closesAt, secondRound }, { reason: input.reason });
    });
  }

  @Sweep('run-tenders')
  async runDue(): Promise<void> {
    const now = this.clock.now();
    const toOpen = { 'audience.opensAt': { $lte: now }, secondRound: { $exists: false } };
    const due: QueryFilter<Tender> = { status: 'open', $or: [{ closesAt: { $lte: now } }, toOpen] };
    await sweepEach(await this.tenders.distinct('_id', due), (_id) =>
      this.transactions.run(async () => {
        const tender = await this.tenders.findOne({ _id, ...due }).lean();
        if (!tender) return;
        if (tender.closesAt <= now) {
          await this.moves.finish({ actor: 'system', tender, move: tenderWorkflow.move('run_out') });
          return;
        }
        await this.moves.finish(
          { actor: 'system', tender, move: tenderWorkflow.move('open_to_market') },
          { audience: null },
          { carrierIds: [] },
        );
        await this.announcer.schedule(tender);
      }),
    );
  }

  private async bringOut(actor: Actor, draft: Tender, input: VersionInput): Promise<Tender> {
    const step = this.moves.begin(actor, 'publish', draft, input);
    requireUpcoming(draft, this.clock.now());
    await this.latches.requireOpen(actor.accountId);
    await this.announcer.schedule(draft);
    return this.moves.finish(step, { publishedAt: this.clock.now() });
  }

  private command(actor: Actor, id: Id, work: (tender: Tender) => Promise<Tender>): Promise<TenderView> {
    return this.transactions.run(async () =>
      this.mapper.one(actor, await work(await this.queries.managed(actor, id))),
    );
  }
}
