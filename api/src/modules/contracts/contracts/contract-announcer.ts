import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { toId } from '../../../platform/database/ids.js';
import { OnJob } from '../../../platform/jobs/job-handlers.js';
import type { JobKind, PayloadOf } from '../../../platform/jobs/job.js';
import { Outbox } from '../../../platform/jobs/outbox.js';
import { Audiences } from '../../core/network/audiences.js';
import { type Announcement, Notifier } from '../../core/notifications/notifier.js';
import { UsersService } from '../../core/users/users.service.js';
import { Contract } from './contract.schema.js';

const ANNOUNCE_CONTRACT: JobKind<{ contractId: string }> = { queue: 'fan-out', name: 'announce-contract' };

/** Tells its audience of a new contract, through the queue, so that posting takes the same time however many there are. */
@Injectable()
export class ContractAnnouncer {
  constructor(
    @InjectModel(Contract.name) private readonly contracts: Model<Contract>,
    private readonly users: UsersService,
    private readonly audiences: Audiences,
    private readonly notifier: Notifier,
    private readonly outbox: Outbox,
  ) {}

  schedule({ _id, clientId }: Pick<Contract, '_id' | 'clientId'>): Promise<void> {
    return this.outbox.add(ANNOUNCE_CONTRACT, { contractId: _id.toHexString() }, clientId);
  }

  @OnJob(ANNOUNCE_CONTRACT)
  async announce(job: PayloadOf<typeof ANNOUNCE_CONTRACT>): Promise<void> {
    const contractId = toId(job.contractId);
    const contract = await this.contracts.findOne({ _id: contractId, status: { $ne: 'cancelled' } }).lean();
    if (!contract || !(await this.notifier.mayAnnounceFor(contract.clientId))) return;
    const announcement: Announcement = {
      eventKey: `contract_posted:${contractId.toHexString()}`,
      senderId: contract.clientId,
      key: 'contract_posted',
      params: { name: await this.users.nameOf(contract.clientId) },
      area: 'carrier',
      objectType: 'contract',
      objectId: contractId,
      reference: contract.number,
      // Dated by the event, so that a late job does not put it above what happened since.
      created_at: contract.created_at,
    };
    for await (const carrierIds of this.audiences.allSeeing(contract, contract.created_at))
      await this.notifier.announce(carrierIds, announcement);
  }
}
