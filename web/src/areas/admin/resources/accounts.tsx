import CreditIcon from '@mui/icons-material/AccountBalanceWalletOutlined';
import ClientIcon from '@mui/icons-material/BusinessOutlined';
import PartnerIcon from '@mui/icons-material/HandshakeOutlined';
import { mayEnter, type Side } from '@domain/core/roles';
import { addressInALine } from '../../../features/accounts/company/postal-address';
import { Iban } from '../../../features/accounts/profile/iban';
import { AccountParts, movements, tabsOf } from '../accounts/account-parts';
import { editAccount, editPostalAddress } from '../accounts/edit-account';
import { measures, setTerms } from '../accounts/measures';
import { adjust, recordReceipt, recordRefund, sidesOf } from '../accounts/money-actions';
import { ActionButtons } from '../actions/action-buttons';
import { notify } from '../actions/messages';
import { type Account, listOf } from '../data/rows';
import type { Label } from '../i18n/console-locale';
import { BY_DATE, choiceFilter, type Filter, flagFilter } from '../lists/filters';
import { related } from '../records/related';
import { badge, Badges, code, date, dateAndTime, link, money, phone, words } from '../records/values';
import type { Field, ResourceOf } from './resource';

const role: Field<Account> = {
  label: 'admin.field.role',
  show: (row, { t }) => t(`account.role.${row.role}`),
};
const terms: Field<Account> = {
  label: 'admin.field.terms',
  sort: 'isContracted',
  show: (row, { t }) =>
    t(
      row.isContracted
        ? 'admin.dialog.monthlyTerms'
        : `admin.state.${row.role === 'carrier' ? 'paidWeekly' : 'prepaid'}`,
    ),
};

function amount(
  name: 'balance' | 'held' | 'creditLimit' | 'available' | 'earnings',
  label: Label,
  side: Side,
): Field<Account> {
  return {
    label,
    isNumber: true,
    sort: name === 'available' ? undefined : name,
    show: (row) => mayEnter(row.role, side) && money(row[name]),
  };
}

const MONEY = [
  amount('balance', 'bills.balance', 'client'),
  amount('held', 'bills.held', 'client'),
  amount('creditLimit', 'bills.creditLimit', 'client'),
  amount('available', 'admin.field.available', 'client'),
  amount('earnings', 'admin.field.earnings', 'carrier'),
];

const COLUMNS: Field<Account>[] = [
  {
    label: 'admin.field.status',
    sort: 'isBlocked',
    show: (row) => (
      <Badges>
        {row.isBlocked && badge('error', 'admin.state.blocked')}
        {mayEnter(row.role, 'carrier')
          ? badge(
              row.isVerified ? 'success' : 'warning',
              row.isVerified ? 'common.verified' : 'admin.state.unverified',
            )
          : !row.isBlocked && badge('success', 'admin.state.active')}
        {row.mustResetPassword && badge('info', 'admin.state.mustReset')}
      </Badges>
    ),
  },
  { label: 'account.email', sort: 'email', show: (row) => code(row.email) },
  { label: 'account.phoneNumber', sort: 'phoneNumber', show: phone },
  terms,
  { label: 'account.memberSince', sort: 'created_at', show: (row) => date(row.created_at) },
];

const DETAILS: Field<Account>[] = [
  role,
  { label: 'account.crNumber', show: (row) => code(row.crNumber) },
  { label: 'account.companyLocation', show: (row) => words(row.companyLocation) },
  { label: 'account.working', show: (row) => words(row.working) },
  { label: 'admin.field.address', show: (row) => words(row.address) },
  { label: 'postal.title', show: ({ postalAddress }) => postalAddress && addressInALine(postalAddress) },
  { label: 'admin.field.vatNumber', show: (row) => code(row.vatNumber) },
  { label: 'profile.iban.label', show: ({ iban }) => iban && <Iban iban={iban} /> },
  {
    label: 'admin.field.payoutsHeldUntil',
    show: ({ payoutsHeldUntil: until }) => until && new Date(until) > new Date() && dateAndTime(until),
  },
  { label: 'admin.field.language', show: (row, { t }) => t(`fleet.language.${row.lang}`) },
  {
    label: 'admin.field.emailVerified',
    show: (row, { t }) => row.email && t(row.isEmailVerified ? 'admin.yes' : 'admin.no'),
  },
  {
    label: 'admin.field.phoneVerified',
    show: (row, { t }) => row.phoneNumber && t(row.isPhoneVerified ? 'admin.yes' : 'admin.no'),
  },
  { label: 'admin.field.lastSignIn', show: (row) => dateAndTime(row.lastSignInAt) },
];

const ON_TERMS = flagFilter('isContracted', 'admin.dialog.monthlyTerms');

function filtersOf(side: Side): Filter[] {
  return [
    choiceFilter('role', 'admin.field.role', [side, 'hybrid'], (choice) => `account.role.${choice}`),
    flagFilter('isBlocked', 'admin.state.blocked'),
    ON_TERMS,
    flagFilter('mustResetPassword', 'admin.state.mustReset'),
    flagFilter('lacksPostalAddress', 'admin.field.lacksPostalAddress'),
    ...BY_DATE,
  ];
}

function accountsOf(side: Side): Omit<ResourceOf<Account>, 'name' | 'Icon'> {
  return {
    title: { label: 'admin.field.name', sort: 'name', show: (row) => row.name },
    columns: COLUMNS,
    details: DETAILS,
    filters: filtersOf(side),
    actions: [editAccount, editPostalAddress, notify, ...measures],
    below: (account) => <AccountParts account={account} side={side} />,
    related: ({ id }) => tabsOf(side, id),
  };
}

export const clients: ResourceOf<Account> = { ...accountsOf('client'), name: 'clients', Icon: ClientIcon };

export const partners: ResourceOf<Account> = {
  ...accountsOf('carrier'),
  name: 'partners',
  Icon: PartnerIcon,
  filters: [
    flagFilter('isVerified', 'common.verified'),
    flagFilter('isIndependent', 'admin.state.independent'),
    ...filtersOf('carrier'),
  ],
};

export const balances: ResourceOf<Account> = {
  name: 'balances',
  Icon: CreditIcon,
  title: { label: 'admin.field.account', show: (row) => row.name },
  columns: [terms, ...MONEY],
  sort: { field: 'balance', order: 'DESC' },
  filters: [
    ON_TERMS,
    flagFilter('isInDebt', 'admin.state.inDebt'),
    flagFilter('hasHolds', 'admin.state.hasHolds'),
    flagFilter('hasEarnings', 'admin.state.hasEarnings'),
  ],
  actions: [recordReceipt, recordRefund, adjust, setTerms],
  listButtons: <ActionButtons actions={[recordReceipt]} />,
  below: (account, { t }) => <div>{link(listOf(account), account.id, t('admin.record.openAccount'))}</div>,
  related: (account) => [
    ...sidesOf(account).map((side) => movements(side, account.id)),
    related('bills', 'accountId'),
  ],
};
