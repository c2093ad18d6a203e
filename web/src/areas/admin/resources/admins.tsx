import AdminIcon from '@mui/icons-material/AdminPanelSettingsOutlined';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { ADMIN_DUTIES, type AdminDuty } from '@domain/accounts/admin-duties';
import { EmailInput } from '../../../features/accounts/auth/credential-inputs';
import { api } from '../../../shared/api/client';
import { RadioInput } from '../../../shared/forms/radio-input';
import { measures } from '../accounts/measures';
import { defineAction } from '../actions/action';
import { ActionButtons } from '../actions/action-buttons';
import { Reason } from '../actions/inputs';
import { Permitted } from '../actions/permitted';
import { byId } from '../data/commands';
import type { Account } from '../data/rows';
import { useConsoleLocale } from '../i18n/console-locale';
import { flagFilter } from '../lists/filters';
import { badge, code, dateAndTime } from '../records/values';
import { Invitations } from '../settings/invitations';
import type { ResourceOf } from './resource';

function DutyInput(): ReactNode {
  const { t } = useConsoleLocale();
  const { control } = useFormContext<{ adminDuty: AdminDuty }>();
  return (
    <RadioInput
      control={control}
      name="adminDuty"
      label={t('admin.field.duty')}
      choices={ADMIN_DUTIES}
      labelOf={(duty) => t(`admin.duty.${duty}`)}
      meaningOf={(duty) => t(`admin.dutyMeaning.${duty}`)}
    />
  );
}

const inviteAdmin = defineAction<unknown, { email: string; adminDuty: AdminDuty }>({
  name: 'inviteAdmin',
  done: 'timeline.admin_invited',
  defaults: () => ({ email: '', adminDuty: 'support' }),
  Inputs: ({ control }) => (
    <>
      <EmailInput control={control} name="email" autoComplete="off" />
      <DutyInput />
    </>
  ),
  send: (_nothing, body) => api.POST('/api/v0.1/admin/invitations', { body }),
});

const setDuty = defineAction<Account, { adminDuty: AdminDuty; reason: string }>({
  name: 'setDuty',
  done: 'timeline.admin_duty_set',
  defaults: ({ adminDuty }) => ({ adminDuty, reason: '' }),
  Inputs: () => (
    <>
      <DutyInput />
      <Reason />
    </>
  ),
  send: ({ id }, body) => api.PUT('/api/v0.1/admin/users/set-duty/{id}', { params: byId(id), body }),
});

export const admins: ResourceOf<Account> = {
  name: 'admins',
  Icon: AdminIcon,
  title: { label: 'admin.field.name', sort: 'name', show: (row) => row.name },
  columns: [
    { label: 'admin.field.duty', show: ({ adminDuty = 'all' }, { t }) => t(`admin.duty.${adminDuty}`) },
    { label: 'account.email', sort: 'email', show: (row) => code(row.email) },
    { label: 'secondFactor.title', show: (row, { t }) => t(row.hasSecondFactor ? 'admin.yes' : 'admin.no') },
    {
      label: 'admin.field.status',
      sort: 'isBlocked',
      show: (row) =>
        row.isBlocked ? badge('error', 'admin.state.blocked') : badge('success', 'admin.state.active'),
    },
    { label: 'admin.field.lastSignIn', sort: 'lastSignInAt', show: (row) => dateAndTime(row.lastSignInAt) },
  ],
  filters: [flagFilter('isBlocked', 'admin.state.blocked')],
  actions: [setDuty, ...measures],
  listButtons: <ActionButtons actions={[inviteAdmin]} />,
  listFooter: (
    <Permitted to="inviteAdmin">
      <Invitations />
    </Permitted>
  ),
};
