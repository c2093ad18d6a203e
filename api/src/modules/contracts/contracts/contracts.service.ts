import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { type ContractMove, contractWorkflow } from '../../../domain/contracts/contract-workflow.js';
import { waitingTermsAfter } from '../../../domain/core/waiting-terms.js';
import type { Outcome } from '../../../domain/core/workflow.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, newId } from '../../../platform/database/ids.js';
import { changedBy, type Patch, patched, toUpdate } from '../../../platform/database/patch.js';
import { RecordNumbers } from '../../../platform/database/record-numbers.js';
import { Transactions } from '../../../platform/database/transactions.js';
import type { VersionInput } from '../../../platform/input/common-inputs.js';
import type { Upload } from '../../../platform/input/upload.js';
import { Sweep, sweepEach } from '../../../platform/jobs/job-handlers.js';
import { FilesService } from '../../core/files/files.service.js';
import { Audiences, isSameAudience } from '../../core/network/audiences.js';
import type { Addressed } from '../../core/network/network.schema.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { AccountLatches } from '../../core/users/account-latches.js';
import { OnErasure } from '../../core/users/erasure.js';
import { OnRename, UsersService } from '../../core/users/users.service.js';
import { ContractAnnouncer } from './contract-announcer.js';
import { ContractMoves } from './contract-moves.js';
import { ContractQueriesService } from './contract-queries.service.js';
import { searchWordsFor, termsOf } from './contract-terms.js';
import type { PostContractInput, UpdateContractInput } from './contract.inputs.js';
import { ContractMapper } from './contract.mapper.js';
import { Contract } from './contract.schema.js';
import type { ContractView } from './contract.views.js';

/** An edit that leaves the terms alone is a lesser move, which offers do not stand in the way of. */
function editOf(
  before: Contract,
  terms: Patch<Contract>,
  { initialContractFile }: UpdateContractInput,
  isReaddressed: boolean,
): ContractMove {
  if (changedBy<Contract>(before, terms).length > 0) return 'edit';
  if (initialContractFile) return before.initialContractFile ? 'edit' : 'attach_file';
  return isReaddressed ? 'set_audience' : 'edit';
}

/** Posting a contract, and changing it before anyone has bid. */
@Injectable()
export class ContractsService {
  constructor(
    @InjectModel(Contract.name) private readonly contracts: Model<Contract>,
    private readonly queries: ContractQueriesService,
    private readonly moves: ContractMoves,
    private readonly mapper: ContractMapper,
    private readonly announcer: ContractAnnouncer,
    private readonly files: FilesService,
    private readonly users: UsersService,
    private readonly timeline: TimelineService,
    private readonly notifier: Notifier,
    private readonly numbers: RecordNumbers,
    private readonly latches: AccountLatches,
    private readonly audiences: Audiences,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  @Sweep('open-contracts-to-market')
  async openDue(): Promise<void> {
    const now = this.clock.now();
    await sweepEach(await this.queries.dueToOpen(now), (_id) =>
      this.transactions.run(async () => {
        const due = { _id, status: 'receiving_offers', 'audience.opensAt': { $lte: now } } as const;
        const contract = await this.contracts.findOneAndUpdate(due, { $unset: { audience: '' } }).lean();
        if (!contract) return;
        await this.timeline.recordOn(
          'contract',
          _id,
          'system',
          contractWorkflow.move('open_to_market').event,
        );
        await this.announcer.schedule(contract);
      }),
    );
  }

  @OnErasure()
  erase(clientId: Id): Promise<void> {
    return this.fileUnder(clientId, '');
  }

  @OnRename()
  async rename(clientId: Id): Promise<void> {
    await this.fileUnder(clientId, await this.users.nameOf(clientId));
  }

  async create(actor: Actor, input: PostContractInput): Promise<ContractView> {
    const terms = {
      ...termsOf(input),
      waitingTerms: waitingTermsAfter(input),
      number: await this.numbers.next('CT'),
    };
    return this.files.transaction(input, async () => {
      const renewed = input.renewalOf && (await this.queries.managed(actor, input.renewalOf));
      if (renewed) this.moves.decide(actor, 'renew', renewed);
      const audience = await this.audiences.chosenBy(actor.accountId, input);
      const contract: Contract = {
        ...terms,
        audience,
        _id: newId(),
        clientId: actor.accountId,
        status: 'receiving_offers',
        version: 1,
        bidderIds: [],
        renewalOfId: renewed?._id,
        initialContractFile:
          (await this.attachFile(input.initialContractFile, { clientId: actor.accountId, audience })) ??
          (await this.files.keepForGood(renewed?.initialContractFile)),
        searchWords: searchWordsFor(terms, await this.users.nameOf(actor.accountId)),
        created_at: this.clock.now(),
      };
      await this.latches.requireOpen(actor.accountId);
      await this.contracts.create(contract);
      await this.report(actor, { event: 'contract_created' }, contract);
      await this.announcer.schedule(contract);
      return this.mapper.one(actor, contract);
    });
  }

  update(actor: Actor, id: Id, input: UpdateContractInput): Promise<ContractView> {
    return this.files.transaction(input, async () => {
      const before = await this.queries.managed(actor, id);

      const terms = {
        ...termsOf(input),
        waitingTerms: waitingTermsAfter(input, before.waitingTerms) ?? null,
      };
      const audience = await this.audiences.edited(before, input);
      const isReaddressed = !isSameAudience(audience, before.audience);
      const move = this.moves.decide(actor, editOf(before, terms, input, isReaddressed), before, input);

      if (isReaddressed && audience) await this.files.restrict(before.initialContractFile);
      const initialContractFile = await this.attachFile(input.initialContractFile ?? undefined, {
        ...before,
        audience,
      });
      if (initialContractFile) await this.files.release(before.initialContractFile);
      const searchWords = searchWordsFor(
        patched<Contract>(before, terms),
        await this.users.nameOf(before.clientId),
      );
      const patch = {
        ...terms,
        audience: audience ?? null,
        initialContractFile,
        searchWords,
        version: before.version + 1,
      };
      await this.contracts.updateOne({ _id: id }, toUpdate(patch));

      const contract = patched<Contract>(before, patch);
      // Carriers that were told already are passed over.
      if (isReaddressed) await this.announcer.schedule(contract);
      await this.report(actor, move, contract);
      return this.mapper.one(actor, contract);
    });
  }

  delete(actor: Actor, id: Id, input: VersionInput): Promise<void> {
    return this.files.transaction(input, async () => {
      const contract = await this.queries.managed(actor, id);
      const move = this.moves.decide(actor, 'delete', contract, input);
      // First, while webhooks can still read whose it is.
      await this.report(actor, move, contract);
      await this.contracts.deleteOne({ _id: id });
      await this.files.release(contract.initialContractFile);
    });
  }

  private attachFile(
    upload: Upload | undefined,
    { clientId, audience }: Addressed,
  ): Promise<string | undefined> {
    return this.files.attach(upload, { accountIds: [clientId], ...(!audience && { audience: 'carriers' }) });
  }

  private async report(actor: Actor, move: Outcome, contract: Contract): Promise<void> {
    const { _id, number, clientId, priceBaisa, priceBasis } = contract;
    await this.timeline.recordOn('contract', _id, actor, move.event, { priceBaisa, priceBasis });
    const objectType = move.event === 'contract_deleted' ? 'other' : 'contract';
    const subject = { objectType, objectId: _id, reference: number } as const;
    await this.notifier.tell(
      actor,
      move,
      { ...subject, accounts: { client: clientId } },
      ...contract.bidderIds.map((carrier) => ({ ...subject, accounts: { carrier } })),
    );
  }

  private async fileUnder(clientId: Id, clientName: string): Promise<void> {
    const contracts = await this.contracts.find({ clientId }).lean();
    const writes = contracts.map((contract) => ({
      updateOne: {
        filter: { _id: contract._id },
        update: { searchWords: searchWordsFor(contract, clientName) },
      },
    }));
    if (writes.length > 0) await this.contracts.bulkWrite(writes);
  }
}
