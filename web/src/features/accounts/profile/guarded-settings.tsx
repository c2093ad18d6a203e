import { Button, Stack } from '@mui/material';
import type { PropsWithChildren, ReactNode } from 'react';
import { usePhoneChannels } from '../../../shared/api/site';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { DividedList } from '../../../shared/ui/divided-list';
import { StatusBadge } from '../../../shared/ui/status-badge';
import { DialogButton } from './dialog-button';
import { EmailDialog } from './email-dialog';
import { Iban } from './iban';
import IbanDialog from './iban-dialog';
import { PasswordDialog } from './password-dialog';
import { PayoutHold } from './payout-hold';
import { ChangePhoneDialog, VerifyPhoneDialog } from './phone-dialogs';
import { useSendEmailCheck } from './profile-commands';
import { Setting } from './setting-list';

function Address({ address, isVerified }: { address: string; isVerified: boolean }): ReactNode {
  const { t } = useLocale();
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', columnGap: 1, rowGap: 0.5 }}>
      <bdi dir="ltr">{address}</bdi>
      <StatusBadge
        tone={isVerified ? 'success' : 'warning'}
        label={t(isVerified ? 'verification.done' : 'verification.missing')}
      />
    </Stack>
  );
}

export function EmailButton(): ReactNode {
  return useVisit().user.email ? (
    <DialogButton label="profile.change" name="profile.email.change" Dialog={EmailDialog} />
  ) : (
    <DialogButton label="profile.add" name="verification.email.add" Dialog={EmailDialog} />
  );
}

export function PhoneButton(): ReactNode {
  return useVisit().user.isPhoneVerified ? (
    <DialogButton label="profile.change" name="verification.phone.change" Dialog={ChangePhoneDialog} />
  ) : (
    <DialogButton label="verification.verify" name="verification.phone.verify" Dialog={VerifyPhoneDialog} />
  );
}

function EmailSetting(): ReactNode {
  const { t } = useLocale();
  const { email, isEmailVerified } = useVisit().user;
  const check = useSendEmailCheck();
  return (
    <Setting title={t('account.email')} action={<EmailButton />}>
      {email ? <Address address={email} isVerified={isEmailVerified} /> : t('verification.email.none')}
      {email && !isEmailVerified && (
        <Button size="small" loading={check.isPending} onClick={() => check.mutate()} sx={{ ml: -1 }}>
          {t('verification.email.send')}
        </Button>
      )}
    </Setting>
  );
}

function PhoneSetting(): ReactNode {
  const { t } = useLocale();
  const { phoneNumber, isPhoneVerified } = useVisit().user;
  const reachesPhones = usePhoneChannels().length > 0;
  if (!phoneNumber || !(isPhoneVerified || reachesPhones)) return null;
  return (
    <Setting title={t('account.phoneNumber')} action={<PhoneButton />}>
      <Address address={phoneNumber} isVerified={isPhoneVerified} />
    </Setting>
  );
}

/** What can be changed only with the password or a code. */
export function GuardedSettings({ children }: PropsWithChildren): ReactNode {
  const { t } = useLocale();
  const { hasPassword, iban, role, teamRole } = useVisit().user;
  return (
    <>
      <DividedList>
        <EmailSetting />
        <PhoneSetting />
        <Setting
          title={t('auth.password')}
          action={
            hasPassword && (
              <DialogButton label="profile.change" name="profile.password.change" Dialog={PasswordDialog} />
            )
          }
        >
          {t(hasPassword ? 'profile.password.hint' : 'verification.noPassword')}
        </Setting>
        {children}
        {role !== 'admin' && teamRole === 'owner' && (
          <Setting
            title={t('profile.iban.label')}
            action={
              <DialogButton
                label={iban ? 'profile.change' : 'profile.add'}
                name={iban ? 'profile.iban.change' : 'profile.iban.add'}
                Dialog={IbanDialog}
              />
            }
          >
            {iban ? <Iban iban={iban} /> : t('profile.noIban')}
          </Setting>
        )}
      </DividedList>
      <PayoutHold />
    </>
  );
}
