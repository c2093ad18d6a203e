import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useLocale } from '../../../shared/i18n/locale';
import { Setting } from '../profile/setting-list';
import { useInstall } from './use-install';
import type { Push } from './use-push';

export function PushButton({ push: { state, turn } }: { push: Push }): ReactNode {
  const { t } = useLocale();
  if (state !== 'on' && state !== 'off' && state !== 'failed') return null;
  const isOn = state === 'on';
  return (
    <Button
      variant="outlined"
      size="small"
      aria-label={isOn ? undefined : t('push.allowHere')}
      loading={turn.isPending}
      onClick={() => turn.mutate(!isOn)}
    >
      {t(isOn ? 'push.stop' : 'push.allow')}
    </Button>
  );
}

/** Nothing where Luban is installed already, or cannot be. */
export function InstallSetting(): ReactNode {
  const { t } = useLocale();
  const { isOffered, prompt } = useInstall();
  if (!isOffered) return null;
  const button = prompt && (
    <Button variant="outlined" size="small" aria-label={t('install.title')} onClick={prompt}>
      {t('profile.add')}
    </Button>
  );
  return (
    <Setting title={t('install.title')} action={button}>
      {t(prompt ? 'install.hint' : 'install.onIos')}
    </Setting>
  );
}
