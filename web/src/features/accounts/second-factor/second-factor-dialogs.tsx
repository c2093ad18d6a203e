import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { renderSVG } from 'uqr';
import { updateUser } from '../../../shared/api/session';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { SecretBox } from '../../../shared/ui/secret-box';
import { SecretDialog } from '../../../shared/ui/secret-dialog';
import { SecondFactorInput } from '../auth/second-factor-input';
import { CurrentPasswordInput } from '../profile/current-password-input';
import {
  type NewSecret,
  useConfirmSecondFactor,
  useRemoveSecondFactor,
  useStartSecondFactor,
} from './second-factor-commands';

interface DialogProps {
  onClose: () => void;
}

function ScanDialog({ secret, uri, onClose }: DialogProps & NewSecret): ReactNode {
  const { t } = useLocale();
  const { user } = useVisit();
  const confirm = useConfirmSecondFactor();
  const form = useForm({ defaultValues: { code: '' } });

  // Only now, since the page behind changes with it and would take the codes away.
  function finish(): void {
    onClose();
    updateUser({ ...user, hasSecondFactor: true });
  }

  if (confirm.data)
    return (
      <SecretDialog
        title={t('secondFactor.recovery')}
        warning={t('secondFactor.keepThem')}
        secret={confirm.data.join('\n')}
        onClose={finish}
      />
    );
  return (
    <FormDialog
      staysOpen
      form={form}
      title={t('secondFactor.add')}
      submitLabel={t('secondFactor.turnOn')}
      onSubmit={(values) => confirm.mutateAsync(values)}
      onClose={onClose}
    >
      <Typography color="textSecondary">{t('secondFactor.scan')}</Typography>
      <Box
        component="img"
        alt={t('secondFactor.picture')}
        src={`data:image/svg+xml,${encodeURIComponent(renderSVG(uri, { border: 2 }))}`}
        sx={{ width: 180, height: 180, alignSelf: 'center' }}
      />
      <SecretBox secret={secret} />
      <SecondFactorInput isFirst />
    </FormDialog>
  );
}

export function AddSecondFactorDialog({ onClose }: DialogProps): ReactNode {
  const { t } = useLocale();
  const start = useStartSecondFactor();
  const form = useForm({ defaultValues: { currentPassword: '' } });
  if (start.data) return <ScanDialog {...start.data} onClose={onClose} />;
  return (
    <FormDialog
      staysOpen
      form={form}
      title={t('secondFactor.add')}
      submitLabel={t('secondFactor.next')}
      onSubmit={(values) => start.mutateAsync(values)}
      onClose={onClose}
    >
      <Typography color="textSecondary">{t('secondFactor.needsApp')}</Typography>
      <CurrentPasswordInput />
    </FormDialog>
  );
}

export function RemoveSecondFactorDialog({ onClose }: DialogProps): ReactNode {
  const { t } = useLocale();
  const { user } = useVisit();
  const remove = useRemoveSecondFactor();
  const form = useForm({ defaultValues: { currentPassword: '', code: '' } });
  return (
    <FormDialog
      isDestructive
      form={form}
      title={t('secondFactor.remove')}
      submitLabel={t('secondFactor.turnOff')}
      onSubmit={(values) =>
        remove.mutateAsync(values).then(() => updateUser({ ...user, hasSecondFactor: false }))
      }
      onClose={onClose}
    >
      <CurrentPasswordInput />
      <SecondFactorInput />
    </FormDialog>
  );
}
