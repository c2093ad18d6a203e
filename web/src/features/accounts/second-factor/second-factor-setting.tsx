import type { ReactNode } from 'react';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { DialogButton } from '../profile/dialog-button';
import { Setting } from '../profile/setting-list';
import { AddSecondFactorDialog, RemoveSecondFactorDialog } from './second-factor-dialogs';

export function SecondFactorSetting(): ReactNode {
  const { t } = useLocale();
  const { hasPassword, hasSecondFactor } = useVisit().user;
  if (!hasPassword) return null;
  const button = hasSecondFactor ? (
    <DialogButton
      key="off"
      label="secondFactor.turnOff"
      name="secondFactor.remove"
      Dialog={RemoveSecondFactorDialog}
    />
  ) : (
    <DialogButton
      key="on"
      label="secondFactor.turnOn"
      name="secondFactor.add"
      Dialog={AddSecondFactorDialog}
    />
  );
  return (
    <Setting title={t('secondFactor.title')} action={button}>
      {t(hasSecondFactor ? 'secondFactor.isOn' : 'secondFactor.isOff')}
    </Setting>
  );
}
