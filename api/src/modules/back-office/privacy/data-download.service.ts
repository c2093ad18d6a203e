import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { choicesOf } from '../../../domain/core/topics.js';
import { found } from '../../../domain/errors.js';
import type { Actor, SignedInActor } from '../../../platform/access/actor.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import { Clock } from '../../../platform/clock.js';
import type { Download } from '../../../platform/http/download.js';
import { ApiKeysService } from '../../accounts/api-keys/api-keys.service.js';
import { DevicesService } from '../../accounts/profile/devices.service.js';
import { ReachService } from '../../accounts/profile/reach.service.js';
import { ColleaguesService } from '../../accounts/teams/colleagues.service.js';
import { InvitationsService } from '../../accounts/teams/invitations.service.js';
import { BillBook } from '../../billing/bills/bill-book.js';
import { toBillView } from '../../billing/bills/bills.service.js';
import { CarrierInvitationsService } from '../../core/network/carrier-invitations.service.js';
import { NetworkService } from '../../core/network/network.service.js';
import { UsersService } from '../../core/users/users.service.js';
import { AddressesService } from '../../freight/addresses/addresses.service.js';
import { AdvertsService } from '../../freight/empty-trucks/adverts.service.js';
import { SentLoadsService } from '../../freight/empty-trucks/sent-loads.service.js';
import { LaneAlertsService } from '../../freight/lane-alerts/lane-alerts.service.js';
import { ColumnMemory } from '../../integrations/imports/column-memory.js';
import { WebhooksService } from '../../integrations/webhooks/webhooks.service.js';
import { CreditService } from '../../ledger/credit.service.js';
import { type Batches, OwnRecords } from './own-records.js';

/** One JSON object, written a batch at a time, with a line for each record. */
async function* jsonOf(facts: object, lists: Record<string, Batches>): AsyncGenerator<string> {
  yield JSON.stringify(facts, undefined, 2).slice(0, -2);
  for (const [name, batches] of Object.entries(lists)) {
    yield `,\n  "${name}": [`;
    let separator = '';
    for await (const batch of batches) {
      yield separator + batch.map((record) => `\n    ${JSON.stringify(record)}`).join();
      separator = ',';
    }
    yield '\n  ]';
  }
  yield '\n}\n';
}

@Injectable()
export class DataDownloadService {
  constructor(
    private readonly records: OwnRecords,
    private readonly users: UsersService,
    private readonly credit: CreditService,
    private readonly bills: BillBook,
    private readonly devices: DevicesService,
    private readonly reach: ReachService,
    private readonly colleagues: ColleaguesService,
    private readonly invitations: InvitationsService,
    private readonly apiKeys: ApiKeysService,
    private readonly webhooks: WebhooksService,
    private readonly addresses: AddressesService,
    private readonly columnMemory: ColumnMemory,
    private readonly laneAlerts: LaneAlertsService,
    private readonly adverts: AdvertsService,
    private readonly sentLoads: SentLoadsService,
    private readonly network: NetworkService,
    private readonly carrierInvitations: CarrierInvitationsService,
    private readonly rateLimits: RateLimits,
    private readonly clock: Clock,
  ) {}

  /** A colleague gets what is about them, and the owner the account's records too. */
  async of(actor: SignedInActor): Promise<Download> {
    await this.rateLimits.count('data_download_by_account', actor.userId.toHexString());
    const user = found(await this.users.byId(actor.userId));
    const isOwner = actor.seat === 'owner';
    const facts = {
      downloadedAt: this.clock.now(),
      profile: { ...(await this.credit.userView(user)), lastSignInAt: user.lastSignInAt },
      emailPreferences: choicesOf(user, 'email'),
      ...(await this.reach.read(actor)),
      devices: await this.devices.all(actor),
      ...(isOwner && (await this.accountFacts(actor))),
    };
    const lists = { ...(isOwner && this.records.ofAccount(actor)), ...this.records.ofPerson(actor) };
    return {
      content: Readable.from(jsonOf(facts, lists), { objectMode: false }),
      mediaType: 'application/json',
      name: `luban-my-data-${this.clock.today()}.json`,
      isAttachment: true,
    };
  }

  private async accountFacts(owner: Actor): Promise<object> {
    return {
      balance: await this.credit.balance(owner),
      bills: (await this.bills.ofAccounts([owner.accountId])).map(toBillView),
      colleagues: (await this.colleagues.listMine(owner, {})).items,
      invitations: (await this.invitations.listMine(owner, {})).items,
      apiKeys: (await this.apiKeys.listMine(owner, {})).items,
      webhooks: (await this.webhooks.list(owner, {})).items,
      laneAlerts: (await this.laneAlerts.listMine(owner, {})).items,
      emptyTrucks: (await this.adverts.listMine(owner, {})).items,
      loadsSentToTrucks: await this.sentLoads.allSentBy(owner.accountId),
      ownCarriers: (await this.network.listMine(owner, {})).items,
      carrierInvitations: (await this.carrierInvitations.listMine(owner, {})).items,
      addresses: await this.addresses.allOf(owner.accountId),
      importColumns: await this.columnMemory.allOf(owner.accountId),
    };
  }
}
