import { Switch } from '@mui/material';
import type { ReactNode } from 'react';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { DividedList } from '../../../shared/ui/divided-list';
import { useUpdateProfile } from '../profile/profile-commands';
import { Setting } from '../profile/setting-list';
import { PostalAddressSetting } from './postal-address';

/** For the owner of a client or a carrier. */
export function CompanySettings(): ReactNode {
  const { t } = useLocale();
  const { user } = useVisit();
  const update = useUpdateProfile();
  const asked = update.isPending ? update.variables.letsLubanAct : undefined;
  const permission = (
    <Switch
      checked={asked ?? user.letsLubanAct}
      onChange={(_event, letsLubanAct) => update.mutate({ letsLubanAct })}
      slotProps={{ input: { 'aria-label': t('acting.title') } }}
    />
  );
  return (
    <DividedList>
      <PostalAddressSetting
        address={user.postalAddress}
        onSave={(postalAddress) => update.mutateAsync({ postalAddress })}
      />
      <Setting title={t('acting.title')} action={permission}>
        {t('acting.hint')}
      </Setting>
    </DividedList>
  );
}
