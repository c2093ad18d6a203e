import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { undiallableFlagOf } from '../../../domain/core/input/dialling.js';
import { phoneWordsOf, searchWordsOf } from '../../../domain/core/search.js';
import { editedLanguage, languageFieldsOf } from '../../../domain/fleet/driver-language.js';
import { DRIVER_PAPERS } from '../../../domain/fleet/fleet.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { ReadByIds } from '../../../platform/database/read-by-ids.js';
import { FileLinks } from '../../core/files/file-links.js';
import { OnErasure } from '../../core/users/erasure.js';
import { Members } from '../bookings/members.js';
import type { Kind } from '../bookings/roster.js';
import { type CreateDriverInput, DRIVER_SORTS, type UpdateDriverInput } from './driver.inputs.js';
import { Driver } from './driver.schema.js';
import type { DriverView } from './driver.views.js';

const PERSON = ['firstName', 'lastName', 'phoneNumber'] as const;
type Person = Partial<Pick<Driver, (typeof PERSON)[number]>>;

function derive({ firstName, lastName, phoneNumber }: Driver): Partial<Driver> {
  return { searchWords: [...searchWordsOf(firstName, lastName), ...phoneWordsOf(phoneNumber)] };
}

@Injectable()
export class DriversService extends Members<Driver, DriverView, CreateDriverInput> {
  readonly kind: Kind<Driver>;

  constructor(
    @InjectModel(Driver.name) drivers: Model<Driver>,

    private readonly links: FileLinks,
  ) {
    super();
    this.kind = {
      name: 'driver',
      model: drivers,
      byIds: new ReadByIds(drivers),
      papers: DRIVER_PAPERS,
      sorts: DRIVER_SORTS,
      derive,
      identity: { storedAs: 'phoneNumber', field: 'phoneNumber', whenTaken: 'phone_exist' },
      fixedWhileBooked: [],
    };
  }

  override async create(actor: Actor, { pageLang, ...input }: CreateDriverInput): Promise<DriverView> {
    return this.toView(await this.roster.add(actor, this.kind, { ...input, lang: pageLang ?? input.lang }));
  }

  override async update(
    actor: Actor,
    id: Id,
    { pageLang, ...input }: UpdateDriverInput,
  ): Promise<DriverView> {
    const before = await this.roster.get(actor, this.kind, id);
    const lang = editedLanguage(before.lang, { lang: input.lang, pageLang });
    return this.toView(await this.roster.edit(actor, this.kind, id, { ...input, lang }));
  }

  @OnErasure()
  async erase(accountId: Id): Promise<void> {
    await this.roster.erase(this.kind, accountId, ['picture', 'document', 'workCertificate']);
  }

  /** An independent carrier is his own driver too, under the name or the number that he had. */
  async followOwner(actor: Actor, carrierId: Id, before: Person, after: Person): Promise<void> {
    const changes = Object.fromEntries(
      PERSON.filter((field) => after[field] && after[field] !== before[field]).map((field) => [
        field,
        after[field],
      ]),
    );
    if (Object.keys(changes).length === 0) return;
    const find = (known: Person): Promise<Driver | null> =>
      this.kind.model.findOne({ carrierId, isArchived: false, ...known }).lean();
    const { firstName = '', lastName = '', phoneNumber = '' } = before;
    const own = (await find({ phoneNumber })) ?? (await find({ firstName, lastName }));
    if (!own) return;
    // A number that another of his drivers has stays with that one.
    if (changes.phoneNumber && (await find({ phoneNumber: changes.phoneNumber }))) delete changes.phoneNumber;
    await this.roster.edit(actor, this.kind, own._id, changes);
  }

  toView(driver: Driver): DriverView {
    return {
      ...this.roster.toView(driver),
      firstName: driver.firstName,
      lastName: driver.lastName,
      phoneNumber: driver.phoneNumber,
      isPhoneUndiallable: undiallableFlagOf(driver.phoneNumber),
      ...languageFieldsOf(driver.lang),
      wantsMessages: driver.wantsMessages,
      licenceExpiry: driver.licenceExpiry,
      workCertificate: this.links.sign(driver.workCertificate),
    };
  }
}
