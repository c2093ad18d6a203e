import type { FleetKind } from '@domain/fleet/fleet';
import { KINDS } from '../../../features/fleet/members';
import type { Schemas } from '../../../shared/api/types';
import { truckTypeName } from '../../../shared/catalogues/names';
import { archiveMember, editMember, type MemberRow, restoreMember } from '../actions/fleet-actions';
import { BY_CARRIER, BY_DATE, BY_TRUCK_TYPE, flagFilter } from '../lists/filters';
import { HISTORY, related } from '../records/related';
import { badge, date, file, phone } from '../records/values';
import { carrier, created } from './fields';
import type { Field, ResourceOf } from './resource';

const status: Field<MemberRow> = {
  label: 'admin.field.status',
  sort: 'isArchived',
  show({ isArchived, warnings }) {
    if (isArchived) return badge('info', 'fleet.view.archived');
    if (warnings.some(({ isExpired }) => isExpired)) return badge('error', 'admin.state.papersExpired');
    return warnings.length > 0
      ? badge('warning', 'fleet.view.warnings')
      : badge('success', 'fleet.view.active');
  },
};

function papersOf(kind: FleetKind): Field<MemberRow>[] {
  return KINDS[kind].papers.map((paper) => ({
    label: `fleet.paper.${paper}`,
    sort: paper,
    show: (row) => date(row[paper]),
  }));
}

function filesOf(kind: FleetKind): Field<MemberRow>[] {
  return KINDS[kind].files.map(({ field, label }) => ({
    label,
    show: (row, locale) => file(row[field], locale),
  }));
}

const FILTERS = [
  flagFilter('hasWarnings', 'fleet.view.warnings'),
  flagFilter('isArchived', 'fleet.view.archived'),
  ...BY_DATE,
  BY_CARRIER,
];

export const trucks: ResourceOf<Schemas['TruckRow']> = {
  name: 'trucks',
  Icon: KINDS.truck.Icon,
  title: { label: 'fleet.form.plate', sort: 'plateNumber', show: (row) => row.plateNumber },
  columns: [
    {
      label: 'fleet.form.truckType',
      sort: 'truckType',
      show: (row, { language }) => truckTypeName(row.truckType, language),
    },
    carrier,
    status,
    ...papersOf('truck'),
  ],
  details: [created, ...filesOf('truck')],
  filters: [...FILTERS, BY_TRUCK_TYPE],
  actions: [editMember, archiveMember, restoreMember],
  related: () => [related('shipments', 'truckId'), HISTORY],
};

export const drivers: ResourceOf<Schemas['DriverRow']> = {
  name: 'drivers',
  Icon: KINDS.driver.Icon,
  title: { label: 'admin.field.name', sort: 'name', show: (row) => row.name },
  columns: [
    { label: 'fleet.form.phone', sort: 'phoneNumber', show: phone },
    carrier,
    status,
    ...papersOf('driver'),
    created,
  ],
  details: [
    { label: 'fleet.form.language', show: (row, { t }) => t(`fleet.language.${row.pageLang ?? 'phone'}`) },
    ...filesOf('driver'),
  ],
  filters: FILTERS,
  actions: [editMember, archiveMember, restoreMember],
  related: () => [related('shipments', 'driverId'), HISTORY],
};
