import { Injectable } from '@nestjs/common';
import { type Role, ROLES, ROLES_OF_AREA } from '../../../domain/core/roles.js';
import type { Actor } from '../../../platform/access/actor.js';
import { byWordsOrPhone, type Condition, definedOnly, whether } from '../../../platform/database/filters.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { ChoiceField, FlagField } from '../../../platform/input/fields.js';
import { OWNERS, User } from '../../core/users/user.schema.js';
import { AccountRows } from './account-rows.js';
import { type Column, NO_WORK_CERTIFICATE } from './exporter.js';
import { asStored, DatedFilter } from './list-query.js';
import { routesOf } from './resource-routes.js';
import type { Resource } from './resource.js';
import { AccountRow } from './rows.views.js';

export class AccountsFilter extends DatedFilter {
  @ChoiceField(ROLES, { optional: true }) role?: Role;
  @FlagField({ optional: true }) isVerified?: boolean;
  @FlagField({ optional: true }) isBlocked?: boolean;
  @FlagField({ optional: true }) isContracted?: boolean;
  @FlagField({ optional: true }) isIndependent?: boolean;
  @FlagField({ optional: true }) mustResetPassword?: boolean;
  @FlagField({ optional: true, description: 'Open, and without the address that e-invoices need.' })
  lacksPostalAddress?: boolean;
}

@Injectable()
export class UsersResource implements Resource<User, AccountsFilter, AccountRow> {
  protected readonly roles: readonly Role[] = ROLES;

  constructor(
    @InjectReader(User) readonly reader: Reader<User>,
    private readonly rows: AccountRows,
  ) {}

  conditions(filter: AccountsFilter): Promise<Condition<User>[]> {
    const { role, isVerified, isBlocked, isContracted, isIndependent, mustResetPassword } = filter;
    return Promise.resolve([
      { role: { $in: this.roles }, ...OWNERS },
      definedOnly({ role, isBlocked, isContracted, isIndependent, mustResetPassword }),
      filter.q !== undefined && byWordsOrPhone(filter.q),
      whether<User>(filter.lacksPostalAddress, {
        postalAddress: { $exists: false },
        closedAt: { $exists: false },
      }),
      isVerified !== undefined && { isVerified: isVerified || { $ne: true } },
    ]);
  }

  rowsOf(admin: Actor, users: User[]): Promise<AccountRow[]> {
    return this.rows.of(admin, users);
  }
}

@Injectable()
export class ClientsResource extends UsersResource {
  protected override readonly roles = ROLES_OF_AREA.client;
}

@Injectable()
export class PartnersResource extends UsersResource {
  protected override readonly roles = ROLES_OF_AREA.carrier;
}

@Injectable()
export class AdminsResource extends UsersResource {
  protected override readonly roles = ROLES_OF_AREA.admin;
}

const columns: Column<AccountRow>[] = [
  'name',
  'role',
  'companyName',
  'firstName',
  'lastName',
  'email',
  'phoneNumber',
  'crNumber',
  'companyLocation',
  'address',
  'working',
  'vatNumber',
  'iban',
  'lang',
  'isIndependent',
  'isVerified',
  'isContracted',
  'isBlocked',
  { amount: 'credit' },
  { amount: 'creditLimit' },
  { amount: 'earnings' },
  { file: 'picture' },
  NO_WORK_CERTIFICATE,
];
const sorts = {
  name: 'sortName',
  ...asStored(
    'companyName',
    'firstName',
    'lastName',
    'email',
    'phoneNumber',
    'role',
    'companyLocation',
    'crNumber',
  ),
  ...asStored('isVerified', 'isContracted', 'isBlocked', 'lastSignInAt'),
};
const outline = { filter: AccountsFilter, row: AccountRow, sorts, columns };

export const ACCOUNT_ROUTES = [
  routesOf(UsersResource, { name: 'users', ...outline }),
  routesOf(ClientsResource, { name: 'clients', ...outline }),
  routesOf(PartnersResource, { name: 'partners', ...outline }),
  routesOf(AdminsResource, {
    name: 'admins',
    ...outline,
    columns: ['name', 'email', 'adminDuty', 'hasSecondFactor', 'isBlocked'],
  }),
];
