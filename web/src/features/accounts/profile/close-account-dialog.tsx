import { Alert, Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Form } from '../../../shared/forms/form';
import { useLocale } from '../../../shared/i18n/locale';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { AppDialog } from '../../../shared/ui/app-dialog';
import { QueryView } from '../../../shared/ui/query-view';
import { ClosingObstacles } from './closing-obstacles';
import { useCloseAccount } from './profile-commands';
import { useClosingCheck } from './profile-queries';
import { NO_PROOFS, ProofInputs } from './proof-inputs';

function ClosingForm({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const close = useCloseAccount();
  const form = useForm({ defaultValues: NO_PROOFS });
  return (
    <Form
      isDestructive
      form={form}
      submitLabel={t('profile.closing.confirm')}
      secondaryAction={<Button onClick={onClose}>{t('common.goBack')}</Button>}
      onSubmit={(values) => close.mutateAsync(values)}
    >
      <Alert severity="warning">{t('profile.closing.warning')}</Alert>
      {(['erased', 'kept'] as const).map((fate) => (
        <div key={fate}>
          <Typography variant="h3">{t(`profile.closing.${fate}`)}</Typography>
          <Typography color="textSecondary">{t(`profile.closing.${fate}List`)}</Typography>
        </div>
      ))}
      <ProofInputs />
    </Form>
  );
}

interface CloseAccountDialogProps {
  /** The ways to reach the operator, who alone can settle some obstacles. */
  support: ReactNode;
  onClose: () => void;
}

export function CloseAccountDialog({ support, onClose }: CloseAccountDialogProps): ReactNode {
  const { t } = useLocale();
  return (
    <AppDialog title={t('profile.closing.title')} width="sm" onClose={onClose}>
      <QueryView query={useClosingCheck()}>
        {({ obstacles }) =>
          obstacles.length === 0 ? (
            <ClosingForm onClose={onClose} />
          ) : (
            <Stack
              spacing={2}
              sx={{ overflowY: 'auto', p: CARD_PADDING, '&&': { pt: 1 }, '& > *': { flexShrink: 0 } }}
            >
              <Typography color="textSecondary">{t('profile.closing.notYet')}</Typography>
              <ClosingObstacles obstacles={obstacles} />
              {support}
            </Stack>
          )
        }
      </QueryView>
    </AppDialog>
  );
}
