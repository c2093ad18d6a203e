import TeamIcon from '@mui/icons-material/GroupsOutlined';
import { Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { formatDate } from '../../../shared/format/dates';
import { fullNameOf } from '../../../shared/format/names';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { DividedList } from '../../../shared/ui/divided-list';
import { EmptyState } from '../../../shared/ui/empty-state';
import { Entry } from '../../../shared/ui/entry-list';
import { Section } from '../../../shared/ui/heading';
import { PartyAvatar } from '../../../shared/ui/party-avatar';
import { QueryView } from '../../../shared/ui/query-view';
import { ChangeRoleDialog, RemoveDialog } from './colleague-dialogs';
import { RoleBadge } from './role-badge';
import { type Colleague, useColleagues } from './team-queries';

function OwnerEntry(): ReactNode {
  const { t } = useLocale();
  const { user } = useVisit();
  return (
    <Entry
      avatar={<PartyAvatar party={user} />}
      title={<bdi>{fullNameOf(user)}</bdi>}
      badge={<RoleBadge teamRole="owner" />}
      details={[<bdi dir="ltr">{user.email || user.phoneNumber}</bdi>, t('team.meaning.owner')]}
    />
  );
}

function ColleagueEntry({ colleague }: { colleague: Colleague }): ReactNode {
  const { t, language } = useLocale();
  const [dialog, setDialog] = useState<'role' | 'remove'>();
  const { email, teamRole, lastSignInAt, created_at } = colleague;
  const dialogProps = { colleague, onClose: () => setDialog(undefined) };
  return (
    <Entry
      avatar={<PartyAvatar party={colleague} />}
      title={<bdi>{fullNameOf(colleague)}</bdi>}
      badge={<RoleBadge teamRole={teamRole} />}
      details={[
        <bdi dir="ltr">{email}</bdi>,
        t(lastSignInAt ? 'team.lastSignIn' : 'team.joined', {
          date: formatDate(lastSignInAt ?? created_at, language),
        }),
      ]}
    >
      <Button size="small" variant="outlined" onClick={() => setDialog('role')}>
        {t('team.changeRole')}
      </Button>
      <Button size="small" color="error" onClick={() => setDialog('remove')}>
        {t('team.remove')}
      </Button>
      {dialog === 'role' && <ChangeRoleDialog {...dialogProps} />}
      {dialog === 'remove' && <RemoveDialog {...dialogProps} />}
    </Entry>
  );
}

export function MemberList({ onInvite }: { onInvite: () => void }): ReactNode {
  const { t } = useLocale();
  const colleagues = useColleagues();
  const invite = (
    <Button variant="outlined" onClick={onInvite}>
      {t('team.invite')}
    </Button>
  );
  return (
    <Section title={t('team.members')} total={colleagues.data && colleagues.data.length + 1}>
      <QueryView query={colleagues}>
        {(all) => (
          <>
            <DividedList>
              <OwnerEntry />
              {all.map((colleague) => (
                <ColleagueEntry key={colleague._id} colleague={colleague} />
              ))}
            </DividedList>
            {all.length === 0 && (
              <EmptyState
                icon={<TeamIcon />}
                title={t('team.empty')}
                hint={t('team.emptyHint')}
                action={invite}
              />
            )}
          </>
        )}
      </QueryView>
    </Section>
  );
}
