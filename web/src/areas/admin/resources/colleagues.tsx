import TeamIcon from '@mui/icons-material/GroupsOutlined';
import { COLLEAGUE_ROLES } from '@domain/accounts/teams';
import { RoleBadge } from '../../../features/accounts/teams/role-badge';
import { api } from '../../../shared/api/client';
import type { Schemas } from '../../../shared/api/types';
import { reasonedAction } from '../actions/inputs';
import { byId } from '../data/commands';
import { accountFilter, BY_DATE, choiceFilter } from '../lists/filters';
import { code, date, dateAndTime, link } from '../records/values';
import type { ResourceOf } from './resource';

const removeSecondFactor = reasonedAction<Schemas['ColleagueRow']>({
  name: 'removeSecondFactor',
  done: 'timeline.second_factor_removed',
  appliesTo: ({ hasSecondFactor }) => hasSecondFactor,
  send: ({ id }, body) =>
    api.PUT('/api/v0.1/admin/users/remove-second-factor/{id}', { params: byId(id), body }),
});

export const colleagues: ResourceOf<Schemas['ColleagueRow']> = {
  name: 'colleagues',
  Icon: TeamIcon,
  title: { label: 'admin.field.name', sort: 'name', show: (row) => row.name },
  columns: [
    { label: 'team.roleLabel', sort: 'teamRole', show: (row) => <RoleBadge teamRole={row.teamRole} /> },
    { label: 'account.email', sort: 'email', show: (row) => code(row.email) },
    { label: 'admin.field.account', show: (row) => link('users', row.accountId, row.accountName) },
    { label: 'admin.field.lastSignIn', sort: 'lastSignInAt', show: (row) => dateAndTime(row.lastSignInAt) },
  ],
  details: [{ label: 'account.memberSince', show: (row) => date(row.created_at) }],
  filters: [
    accountFilter('accountId', 'admin.field.account'),
    choiceFilter('teamRole', 'team.roleLabel', COLLEAGUE_ROLES, (role) => `team.role.${role}`),
    ...BY_DATE,
  ],
  actions: [{ ...removeSecondFactor, BulkDialog: undefined }],
};
