import { Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useSignOut } from '../../features/accounts/auth/auth-commands';
import { SecondFactorSetting } from '../../features/accounts/second-factor/second-factor-setting';
import { DividedList } from '../../shared/ui/divided-list';
import { PageHeader } from '../../shared/ui/heading';
import { useConsoleLocale } from './i18n/console-locale';

/** Stands in for the console, whose every call the server would refuse. */
export function SecondFactorGate(): ReactNode {
  const { t } = useConsoleLocale();
  const signOut = useSignOut();
  return (
    <Stack component="main" spacing={3} sx={{ maxWidth: 560, mx: 'auto', px: 2, py: 6 }}>
      <PageHeader title={t('secondFactor.title')} subtitle={t('admin.staff.gate')} />
      <DividedList>
        <SecondFactorSetting />
      </DividedList>
      <Button loading={signOut.isPending} onClick={() => signOut.mutate()} sx={{ alignSelf: 'start' }}>
        {t('auth.logOut')}
      </Button>
    </Stack>
  );
}
