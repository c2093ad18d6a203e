import AuditIcon from '@mui/icons-material/HistoryOutlined';
import type { ReactNode } from 'react';
import { isolate } from '@domain/core/language';
import { formatBaisa } from '@domain/core/money';
import { AREAS } from '@domain/core/roles';
import { SUBJECT_TYPES, type SubjectType, TIMELINE_EVENTS } from '@domain/core/timeline';
import type { Schemas } from '../../../shared/api/types';
import { accountFilter, BY_DATE, choiceFilter, flagFilter } from '../lists/filters';
import { dateAndTime, file, link, money, words, badge, Badges } from '../records/values';
import { carrier, reason } from './fields';
import type { ResourceName, ResourceOf } from './resource';

type Entry = Schemas['AuditRow'];

const PAGES: Partial<Record<SubjectType, ResourceName | 'users'>> = {
  user: 'users',
  contract: 'contracts',
  tender: 'tenders',
  shipment: 'shipments',
  truck: 'trucks',
  driver: 'drivers',
  top_up: 'top-ups',
  payout: 'payouts',
  invoice: 'invoices',
  bill: 'bills',
  contact_message: 'contact-messages',
};

/** Under their stored names, but in rials and percent rather than in the stored fractions. */
function describe(name: string, value: unknown): string {
  if (typeof value === 'number' && name.endsWith('Baisa'))
    return `${name.replace(/Baisa$/, '')}: ${formatBaisa(value)}`;
  if (typeof value === 'number' && name.endsWith('Bps'))
    return `${name.replace(/Bps$/, '')}: ${value / 100}%`;
  if (value === null) return `${name}: –`;
  return `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`;
}

function valuesOf({ values }: Entry): ReactNode {
  return (
    values &&
    Object.entries(values).map(([name, value]) => (
      <div key={name}>
        <bdi>{describe(name, value)}</bdi>
      </div>
    ))
  );
}

export const audit: ResourceOf<Entry> = {
  name: 'audit',
  Icon: AuditIcon,
  title: { label: 'admin.field.event', sort: 'event', show: (row, { t }) => t(`timeline.${row.event}`) },
  columns: [
    {
      label: 'admin.field.subject',
      sort: 'subjectType',
      show({ subjectType, subjectId, subjectName }, { t }) {
        const page = PAGES[subjectType];
        return page && subjectName ? link(page, subjectId, subjectName) : t(`admin.subject.${subjectType}`);
      },
    },
    {
      label: 'admin.field.actor',
      sort: 'actorRole',
      show: (row, { t }) => link('users', row.actorId, row.actorName ?? t('admin.state.system')),
    },
    {
      label: 'admin.field.person',
      show: ({ apiKeyName, personName, isByLuban }, { t }) =>
        (apiKeyName ?? personName ?? isByLuban) && (
          <Badges>
            {words(apiKeyName ? t('account.apiKeyNamed', { name: isolate(apiKeyName) }) : personName)}
            {isByLuban && badge('info', 'admin.field.byLuban')}
          </Badges>
        ),
    },
    { ...reason, show: (row) => words(row.reason ?? row.actingReason) },
    { label: 'admin.field.date', sort: 'created_at', show: (row) => dateAndTime(row.created_at) },
  ],
  details: [
    carrier,
    { label: 'bills.transfer.amount', show: (row) => money(row.price) },
    { label: 'admin.field.values', show: valuesOf },
    { label: 'admin.field.document', show: (row, locale) => file(row.file, locale) },
  ],
  filters: [
    choiceFilter('event', 'admin.field.event', TIMELINE_EVENTS, (event) => `timeline.${event}`),
    choiceFilter('subjectType', 'admin.field.type', SUBJECT_TYPES, (type) => `admin.subject.${type}`),
    accountFilter('actorId', 'admin.field.actor'),
    choiceFilter('actorRole', 'admin.field.role', [...AREAS, 'hybrid'], (role) => `account.role.${role}`),
    flagFilter('isByLuban', 'admin.field.byLuban'),
    ...BY_DATE,
    { kind: 'link', name: 'subjectId', label: 'admin.field.subject' },
  ],
};
