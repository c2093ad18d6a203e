import { Button } from '@mui/material';
import { lazy, type ReactNode, useState } from 'react';
import { DialogButton } from '../../features/accounts/profile/dialog-button';
import { Setting } from '../../features/accounts/profile/setting-list';
import { InstallSetting, PushButton } from '../../features/accounts/reach/device-settings';
import { useInstall } from '../../features/accounts/reach/use-install';
import { usePush } from '../../features/accounts/reach/use-push';
import { useMyTrucks } from '../../features/fleet/fleet-queries';
import { useLocale } from '../../shared/i18n/locale';
import { useVisit } from '../../shared/routing/visit';
import { recall, remember } from '../../shared/state/storage';
import { DividedList } from '../../shared/ui/divided-list';
import { Section } from '../../shared/ui/heading';

const IbanDialog = lazy(() => import('../../features/accounts/profile/iban-dialog'));
const TruckFormDialog = lazy(() => import('../../features/fleet/truck-form-dialog'));

/** What an owner-driver has yet to do. He may hide it once he has a truck, without which he cannot bid. */
export default function GetStarted(): ReactNode {
  const { t } = useLocale();
  const { _id, iban } = useVisit().user;
  const [push, install] = [usePush(), useInstall()];
  const lacksTruck = useMyTrucks({ limit: 1 }).data?.total === 0;
  const [isHidden, setIsHidden] = useState(recall('started_user') === _id);
  const pushState = push.state;
  const lacksPush = pushState !== undefined && pushState !== 'on' && pushState !== 'unsupported';
  if (!lacksTruck && (isHidden || !(install.isOffered || lacksPush || !iban))) return null;

  function hide(): void {
    remember('started_user', _id);
    setIsHidden(true);
  }

  return (
    <Section
      title={t('getStarted.title')}
      action={!lacksTruck && <Button onClick={hide}>{t('getStarted.hide')}</Button>}
    >
      <DividedList>
        {lacksTruck && (
          <Setting
            title={t('getStarted.truck')}
            action={<DialogButton label="profile.add" name="getStarted.truck" Dialog={TruckFormDialog} />}
          >
            {t('getStarted.truckHint')}
          </Setting>
        )}
        <InstallSetting />
        {lacksPush && (
          <Setting title={t('getStarted.push')} action={<PushButton push={push} />}>
            {t(pushState === 'off' ? 'getStarted.pushHint' : `push.state.${pushState}`)}
          </Setting>
        )}
        {!iban && (
          <Setting
            title={t('profile.iban.add')}
            action={<DialogButton label="profile.add" name="profile.iban.add" Dialog={IbanDialog} />}
          >
            {t('profile.noIban')}
          </Setting>
        )}
      </DividedList>
    </Section>
  );
}
