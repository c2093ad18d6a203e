import type { ReactNode } from 'react';
import { type Control, useFormContext } from 'react-hook-form';
import { isTruck, kindOf, KINDS, type Member } from '../../../features/fleet/members';
import { api } from '../../../shared/api/client';
import { TruckTypeField } from '../../../shared/catalogues/catalogue-fields';
import { DateInput } from '../../../shared/forms/date-input';
import { FieldRow } from '../../../shared/forms/field-row';
import { PhoneInput } from '../../../shared/forms/phone-input';
import { TextInput } from '../../../shared/forms/text-input';
import { byId } from '../data/commands';
import { dataProvider } from '../data/data-provider';
import { useConsoleLocale } from '../i18n/console-locale';
import { defineAction } from './action';
import { defineEdit } from './edit';

export type MemberRow = Member & { id: string; carrierName: string };
type Details = Record<string, string>;

function TruckInputs({ control }: { control: Control<Details> }): ReactNode {
  const { t } = useConsoleLocale();
  return (
    <>
      <TextInput control={control} name="plateNumber" label={t('fleet.form.plate')} />
      <TruckTypeField control={control} name="truckType" label={t('fleet.form.truckType')} />
    </>
  );
}

function DriverInputs({ control }: { control: Control<Details> }): ReactNode {
  const { t } = useConsoleLocale();
  return (
    <>
      <TextInput control={control} name="firstName" label={t('fleet.form.firstName')} />
      <TextInput control={control} name="lastName" label={t('fleet.form.lastName')} />
      <PhoneInput control={control} name="phoneNumber" label={t('fleet.form.phone')} />
    </>
  );
}

function MemberInputs({ row }: { row: MemberRow }): ReactNode {
  const { control } = useFormContext<Details>();
  const { t } = useConsoleLocale();
  return (
    <FieldRow>
      {isTruck(row) ? <TruckInputs control={control} /> : <DriverInputs control={control} />}
      {KINDS[kindOf(row)].papers.map((paper) => (
        <DateInput
          key={paper}
          control={control}
          name={paper}
          optional
          label={t('fleet.form.expiryOf', { paper: t(`fleet.paper.${paper}`) })}
        />
      ))}
    </FieldRow>
  );
}

function detailsOf(member: Member): Details {
  const papers = Object.fromEntries(
    KINDS[kindOf(member)].papers.map((paper) => [paper, member[paper] ?? '']),
  );
  return isTruck(member)
    ? { ...papers, plateNumber: member.plateNumber, truckType: member.truckType }
    : { ...papers, firstName: member.firstName, lastName: member.lastName, phoneNumber: member.phoneNumber };
}

export const editMember = defineEdit<MemberRow>({
  name: 'edit',
  width: 'sm',
  appliesTo: ({ isArchived }) => !isArchived,
  defaults: detailsOf,
  Inputs: MemberInputs,
  // These have no version, so an untouched field is left out, lest it undo what the carrier has changed meanwhile.
  transform: (values, opened) =>
    Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== opened[name])),
});

export const archiveMember = defineAction<MemberRow, Details>({
  name: 'archive',
  done: 'timeline.fleet_archived',
  isDestructive: true,
  appliesTo: ({ isArchived }) => !isArchived,
  defaults: () => ({}),
  bulk: { defaults: {} },
  send: (member) => dataProvider.delete(`${kindOf(member)}s`, { id: member.id }),
});

export const restoreMember = defineAction<MemberRow, Details>({
  name: 'restore',
  done: 'timeline.fleet_restored',
  appliesTo: ({ isArchived }) => isArchived,
  defaults: () => ({}),
  bulk: { defaults: {} },
  send: (member) => api.PUT(`/api/v0.1/${kindOf(member)}s/restore/{id}`, { params: byId(member.id) }),
});
