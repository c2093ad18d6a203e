import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { SECOND_MS } from '../../../domain/core/calendar.js';
import { toRials } from '../../../domain/core/money.js';
import { mayEnter } from '../../../domain/core/roles.js';
import type { Safeguard } from '../../../domain/core/safeguards.js';
import { Refusal } from '../../../domain/errors.js';
import { toPercent } from '../../../domain/ledger/charges.js';
import type { Actor } from '../../../platform/access/actor.js';
import { definedOnly } from '../../../platform/database/filters.js';
import { type Id, toId } from '../../../platform/database/ids.js';
import { openTransaction } from '../../../platform/database/open-transaction.js';
import { toUpdate } from '../../../platform/database/patch.js';
import { type ComingRead, ReadByIds } from '../../../platform/database/read-by-ids.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { defineHook, Hooks } from '../../../platform/hooks.js';
import { type TimelineEntry, TimelineService } from '../timeline/timeline.service.js';
import { UsersService } from '../users/users.service.js';
import { AgreedRates, FrozenTerms, termsFor } from './frozen-terms.js';
import type { UpdateSettingsInput } from './settings.inputs.js';
import { type Settings, StoredSettings } from './settings.schema.js';
import type { SettingsView } from './settings.views.js';

const SETTINGS_ID = toId('000000000000000000000001');
const DEFAULTS: Settings = {
  commissionBps: 800,
  vatBps: 500,
  lateCancellationBps: 2_000,
  arrivedCancellationBps: 5_000,
  disputeWindowHours: 48,
  paymentTermsDays: 30,
  onlyVerifiedCarriersMayBid: false,
  reviewUnverifiedDeliveries: false,
  onlyVerifiedCarriersMayBookNow: false,
  onlyVerifiedCarriersArePaid: false,
  secondAdminApproves: false,
  approvalAboveBaisa: 500_000,
  adminsNeedSecondFactor: false,
  leastCardBaisa: 1_000,
  mostCardBaisa: 5_000_000,
  dailyMessageCap: 3_000,
  dailyCodeCap: 1_000,
  operatorName: 'Luban',
  borderPosts: ['al-wajajah-border', 'khatmat-malaha-border', 'rub-al-khali-border'],
  truckBans: [],
};

/** Marks a method that acts when the rates in a price's breakdown change, inside the same transaction. */
export const OnNewRates = defineHook<undefined>();

/** Marks a method that acts when an admin has lessened the checks on admins, inside the same transaction. */
export const OnSafeguardWeakened = defineHook<Actor>();

function isWeaker(now: Settings, before: Settings): boolean {
  const approvesLess = !now.secondAdminApproves || now.approvalAboveBaisa > before.approvalAboveBaisa;
  return (
    (before.secondAdminApproves && approvesLess) ||
    (before.adminsNeedSecondFactor && !now.adminsNeedSecondFactor)
  );
}

function ratesIn({ vatBps, commissionBps, operatorVatNumber }: Settings): string {
  return [vatBps, commissionBps, Boolean(operatorVatNumber)].join();
}

/** The audit log holds plain values. */
function asLogged(values: object): TimelineEntry['values'] {
  const entries = Object.entries(values) as [string, string | number | boolean | null | object][];
  return Object.fromEntries(
    entries.map(([name, value]) => [
      name,
      value && typeof value === 'object' ? JSON.stringify(value) : value,
    ]),
  );
}

export type BiddingRules = Partial<
  Pick<Settings, 'onlyVerifiedCarriersMayBid' | 'onlyVerifiedCarriersMayBookNow'>
>;

/** The rules of the market that an admin can change. A trip keeps those it was accepted under. */
@Injectable()
export class SettingsService {
  private readonly stored: ReadByIds<StoredSettings>;
  private lastRead?: { atMs: number; settings: Settings };
  private changedAtMs = 0;

  constructor(
    @InjectModel(StoredSettings.name) private readonly settings: Model<StoredSettings>,
    private readonly users: UsersService,
    private readonly timeline: TimelineService,
    private readonly transactions: Transactions,
    private readonly hooks: Hooks,
  ) {
    this.stored = new ReadByIds(settings);
  }

  async current(): Promise<Settings> {
    const [stored] = await this.stored.of([SETTINGS_ID]);
    const { _id, ...changed } = stored ?? {};
    return { ...DEFAULTS, ...changed };
  }

  ahead(): ComingRead {
    return this.stored.ahead([SETTINGS_ID]);
  }

  /** For what is only shown, never decided. Another process's change can take a second to appear. */
  async recent(): Promise<Settings> {
    if (this.lastRead && performance.now() - this.lastRead.atMs < SECOND_MS) return this.lastRead.settings;
    const [atMs, settings] = [performance.now(), await this.current()];
    if (!openTransaction.getStore() && atMs > this.changedAtMs) this.lastRead = { atMs, settings };
    return settings;
  }

  async read(): Promise<SettingsView> {
    const {
      commissionBps,
      vatBps,
      lateCancellationBps,
      arrivedCancellationBps,
      approvalAboveBaisa,
      leastCardBaisa,
      mostCardBaisa,
      ...asStored
    } = await this.current();
    return {
      commissionPercent: toPercent(commissionBps),
      vatPercent: toPercent(vatBps),
      lateCancellationPercent: toPercent(lateCancellationBps),
      arrivedCancellationPercent: toPercent(arrivedCancellationBps),
      approvalAbove: toRials(approvalAboveBaisa),
      leastCardAmount: toRials(leastCardBaisa),
      mostCardAmount: toRials(mostCardBaisa),
      ...asStored,
    };
  }

  update(admin: Actor, input: UpdateSettingsInput): Promise<SettingsView> {
    const {
      commissionPercent,
      vatPercent,
      lateCancellationPercent,
      arrivedCancellationPercent,
      approvalAbove,
      leastCardAmount,
      mostCardAmount,
      ...asStored
    } = input;
    for (const [index, { firstDay = '', lastDay = firstDay }] of (input.truckBans ?? []).entries())
      if (lastDay < firstDay) throw Refusal.at(`truckBans.${index}.lastDay`, 'ends_before_start');
    const values = definedOnly({
      commissionBps: commissionPercent,
      vatBps: vatPercent,
      lateCancellationBps: lateCancellationPercent,
      arrivedCancellationBps: arrivedCancellationPercent,
      approvalAboveBaisa: approvalAbove,
      leastCardBaisa: leastCardAmount,
      mostCardBaisa: mostCardAmount,
      ...asStored,
    });
    return this.transactions
      .run(async () => {
        if (Object.keys(values).length > 0) {
          const before = await this.current();
          await this.settings.updateOne({ _id: SETTINGS_ID }, toUpdate(values), { upsert: true });
          await this.timeline.recordOn('settings', SETTINGS_ID, admin, 'settings_changed', {
            values: asLogged(values),
          });
          const now = await this.current();
          if (now.mostCardBaisa < now.leastCardBaisa)
            throw Refusal.at('mostCardAmount', 'card_amount_outside_limits');
          if (ratesIn(now) !== ratesIn(before)) await this.hooks.run(OnNewRates, undefined);
          if (isWeaker(now, before)) await this.hooks.run(OnSafeguardWeakened, admin);
        }
        return this.read();
      })
      .finally(() => {
        this.lastRead = undefined;
        this.changedAtMs = performance.now();
      });
  }

  /** The terms that a deal with this carrier gets now, but for those that its contract has fixed. */
  async termsWith(carrierId: Id, agreed?: AgreedRates): Promise<FrozenTerms> {
    return {
      ...termsFor((await this.users.parties([carrierId])).get(carrierId), await this.current()),
      ...agreed,
    };
  }

  /** For a page of loads or contracts. It reads nothing unless one of them takes offers and the reader could make one. */
  async biddingRulesFor({ role }: Actor, isAnyOpen: boolean): Promise<BiddingRules> {
    return isAnyOpen && mayEnter(role, 'carrier') ? this.recent() : {};
  }

  /** Whether one of these settings is on, and bears on this carrier. */
  async needsVerifying(
    carrierId: Id,
    ...rules: (Safeguard | 'onlyVerifiedCarriersMayBid')[]
  ): Promise<boolean> {
    const settings = await this.current();
    return rules.some((rule) => settings[rule]) && !(await this.users.byId(carrierId))?.isVerified;
  }
}
