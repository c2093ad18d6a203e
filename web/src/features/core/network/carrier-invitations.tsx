import MailIcon from '@mui/icons-material/MailOutlined';
import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { LANGUAGES } from '@domain/core/language';
import { formatDate } from '../../../shared/format/dates';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { SelectInput } from '../../../shared/forms/select-input';
import { TextInput } from '../../../shared/forms/text-input';
import { useLocale } from '../../../shared/i18n/locale';
import { OnDuty } from '../../../shared/routing/duty';
import { DividedList } from '../../../shared/ui/divided-list';
import { Entry } from '../../../shared/ui/entry-list';
import { Section } from '../../../shared/ui/heading';
import { IconAvatar } from '../../../shared/ui/icon-avatar';
import { QueryView } from '../../../shared/ui/query-view';
import {
  type CarrierInvitation,
  useCarrierInvitations,
  useInviteCarrier,
  useRevokeCarrierInvitation,
} from './network-calls';

export function InviteCarrierDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t, language } = useLocale();
  const invite = useInviteCarrier();
  const form = useForm({ defaultValues: { email: '', lang: language } });
  return (
    <FormDialog
      form={form}
      title={t('network.invite')}
      submitLabel={t('team.invitation.send')}
      onSubmit={(values) => invite.mutateAsync(values)}
      onClose={onClose}
    >
      <Typography color="textSecondary">{t('network.inviteHint')}</Typography>
      <TextInput control={form.control} name="email" kind="email" label={t('account.email')} />
      <SelectInput
        control={form.control}
        name="lang"
        label={t('team.invitation.language')}
        choices={LANGUAGES}
        labelOf={(lang) => t(`fleet.language.${lang}`)}
      />
    </FormDialog>
  );
}

function InvitationEntry({ invitation }: { invitation: CarrierInvitation }): ReactNode {
  const { t, language } = useLocale();
  const revoke = useRevokeCarrierInvitation(invitation);
  const date = formatDate(invitation.expiresAt, language);
  return (
    <Entry
      avatar={
        <IconAvatar>
          <MailIcon />
        </IconAvatar>
      }
      title={<bdi dir="ltr">{invitation.email}</bdi>}
      badge={null}
      details={[t(invitation.isExpired ? 'team.invitation.expired' : 'team.invitation.expires', { date })]}
    >
      <OnDuty duty="operations">
        <Button size="small" color="error" loading={revoke.isPending} onClick={() => revoke.mutate()}>
          {t('team.invitation.revoke')}
        </Button>
      </OnDuty>
    </Entry>
  );
}

export function CarrierInvitations(): ReactNode {
  const { t } = useLocale();
  return (
    <QueryView query={useCarrierInvitations()}>
      {(invitations) =>
        invitations.length > 0 && (
          <Section title={t('team.invitation.waiting')} total={invitations.length}>
            <DividedList>
              {invitations.map((invitation) => (
                <InvitationEntry key={invitation._id} invitation={invitation} />
              ))}
            </DividedList>
          </Section>
        )
      }
    </QueryView>
  );
}
