import type { ReactNode } from 'react';
import { RecordContextProvider } from 'react-admin';
import { Setting } from '../../../features/accounts/profile/setting-list';
import { api } from '../../../shared/api/client';
import { useRead } from '../../../shared/api/reads';
import { DividedList } from '../../../shared/ui/divided-list';
import { Section } from '../../../shared/ui/heading';
import { defineAction } from '../actions/action';
import { ActionButtons } from '../actions/action-buttons';
import { byId } from '../data/commands';
import { useConsoleLocale } from '../i18n/console-locale';
import { code } from '../records/values';

const revoke = defineAction<{ _id: string }, object>({
  name: 'revokeInvitation',
  done: 'timeline.invitation_revoked',
  isDestructive: true,
  defaults: () => ({}),
  send: ({ _id }) => api.DELETE('/api/v0.1/admin/invitations/{id}', { params: byId(_id) }),
});

export function Invitations(): ReactNode {
  const { t } = useConsoleLocale();
  const { data: invitations = [] } = useRead(['admin-invitations'], () =>
    api.GET('/api/v0.1/admin/invitations'),
  );
  if (invitations.length === 0) return null;
  return (
    <Section title={t('admin.staff.invitations')}>
      <DividedList>
        {invitations.map((invitation) => (
          <Setting
            key={invitation._id}
            title={code(invitation.email)}
            action={
              <RecordContextProvider value={invitation}>
                <ActionButtons actions={[revoke]} />
              </RecordContextProvider>
            }
          >
            {t(`admin.duty.${invitation.adminDuty ?? 'all'}`)}
          </Setting>
        ))}
      </DividedList>
    </Section>
  );
}
