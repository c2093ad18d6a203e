import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { knownPlace } from '../../../domain/core/catalogues/places.js';
import { undiallableFlagOf } from '../../../domain/core/input/dialling.js';
import { fold, searchWordsOf } from '../../../domain/core/search.js';
import { found, Refusal } from '../../../domain/errors.js';
import { pinProblemsOf } from '../../../domain/freight/stop-checks.js';
import { MAX_SAVED_ADDRESSES } from '../../../domain/integrations/imports/imports.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { definedOnly, matchingWords } from '../../../platform/database/filters.js';
import { type Id, newId } from '../../../platform/database/ids.js';
import { findPage, type Page } from '../../../platform/database/paging.js';
import { changedBy, patched, toUpdate } from '../../../platform/database/patch.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { OnErasure } from '../../core/users/erasure.js';
import type { AddressesQuery, CreateAddressInput, UpdateAddressInput } from './address.inputs.js';
import { Address } from './address.schema.js';
import type { AddressView } from './address.views.js';

const BY_NAME = { nameKey: 1 } as const;

function derivedFrom(given: CreateAddressInput): Pick<Address, 'nameKey' | 'searchWords'> {
  const { nameEn, nameAr } = knownPlace(given.place);
  return {
    nameKey: fold(given.name) || given.name,
    searchWords: searchWordsOf(given.name, nameEn, nameAr, given.address, given.contactName),
  };
}

function toView(saved: Address): AddressView {
  const { name, place, address, lat, lon, contactName, contactPhone, created_at } = saved;
  return {
    _id: saved._id.toHexString(),
    name,
    place,
    address,
    lat,
    lon,
    contactName,
    contactPhone,
    isPhoneUndiallable: undiallableFlagOf(contactPhone),
    created_at,
  };
}

@Injectable()
export class AddressesService {
  constructor(
    @InjectModel(Address.name) private readonly addresses: Model<Address>,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  @OnErasure()
  async erase(accountId: Id): Promise<void> {
    await this.addresses.deleteMany({ accountId });
  }

  async listMine({ accountId }: Actor, query: AddressesQuery): Promise<Page<AddressView>> {
    const filter = definedOnly({ accountId, searchWords: matchingWords(query.q) });
    const { items, total } = await findPage(this.addresses, filter, query, BY_NAME);
    return { items: items.map(toView), total };
  }

  async allOf(accountId: Id): Promise<AddressView[]> {
    return (await this.addresses.find({ accountId }).sort(BY_NAME).lean()).map(toView);
  }

  async create({ accountId }: Actor, input: CreateAddressInput): Promise<AddressView> {
    const saved = await this.transactions.run(async () => {
      if ((await this.addresses.countDocuments({ accountId })) >= MAX_SAVED_ADDRESSES)
        throw new Refusal('too_many_addresses');
      const address = {
        ...input,
        ...derivedFrom(input),
        _id: newId(),
        accountId,
        created_at: this.clock.now(),
      };
      await this.requireSound(address);
      await this.addresses.create(address);
      return address;
    });
    return toView(saved);
  }

  async update({ accountId }: Actor, _id: Id, input: UpdateAddressInput): Promise<AddressView> {
    const saved = await this.transactions.run(async () => {
      const before = found(await this.addresses.findOne({ _id, accountId }).lean<Address>());
      // A pin belongs to its place, and does not survive a change of it.
      const hasMoved = changedBy<Address>(before, input).includes('place');
      const given = { ...(hasMoved && { lat: null, lon: null }), ...input };
      const patch = { ...given, ...derivedFrom(patched<Address>(before, given)) };
      const address = patched<Address>(before, patch);
      await this.requireSound(address);
      await this.addresses.updateOne({ _id }, toUpdate(patch));
      return address;
    });
    return toView(saved);
  }

  async remove({ accountId }: Actor, _id: Id): Promise<void> {
    await this.transactions.run(async () => {
      found(await this.addresses.findOneAndDelete({ _id, accountId }).lean());
    });
  }

  private async requireSound({ _id, accountId, nameKey, place, lat, lon }: Address): Promise<void> {
    const isTaken = await this.addresses.exists({ accountId, nameKey, _id: { $ne: _id } });
    Refusal.throwIfAny({
      name: isTaken ? 'address_name_exist' : undefined,
      ...pinProblemsOf({ place, lat, lon }),
    });
  }
}
