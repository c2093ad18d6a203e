import { Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { addDays, muscatDayOf } from '@domain/core/calendar';
import { ConfirmDialog } from '../../../shared/forms/confirm-dialog';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { ReasonInput } from '../../../shared/forms/reason-input';
import { useLocale } from '../../../shared/i18n/locale';
import { BidderChoice } from './bidder-choice';
import { closingIn, ClosingInputs } from './closing-inputs';
import { type PlainMove, type Tender, useDeleteTender, useSecondRound, useTenderMove } from './tender-calls';

interface DialogProps {
  tender: Tender;
  onClose: () => void;
}

export type DialogAction = PlainMove | 'delete' | 'second_round';

function MoveDialog({ tender, move, onClose }: DialogProps & { move: PlainMove }): ReactNode {
  const { t } = useLocale();
  const command = useTenderMove(tender, move);
  return (
    <ConfirmDialog
      title={t(`tenders.action.${move}`)}
      consequence={t(`tenders.consequence.${move}`)}
      isDestructive={move === 'cancel' || move === 'withdraw_bid'}
      asksReason={move === 'cancel' || move === 'close'}
      onConfirm={command.mutateAsync}
      onClose={onClose}
    />
  );
}

function DeleteDialog({ tender, onClose }: DialogProps): ReactNode {
  const { t } = useLocale();
  const navigate = useNavigate();
  const remove = useDeleteTender(tender);
  return (
    <ConfirmDialog
      isDestructive
      title={t('tenders.action.delete')}
      consequence={t('tenders.consequence.delete')}
      onConfirm={async () => {
        await remove.mutateAsync();
        await navigate('/client/tenders', { replace: true });
      }}
      onClose={onClose}
    />
  );
}

function SecondRoundDialog({ tender, onClose }: DialogProps): ReactNode {
  const { t } = useLocale();
  const ask = useSecondRound(tender);
  const [closesAt] = useState(() => addDays(muscatDayOf(new Date()), 3));
  const form = useForm({
    defaultValues: { carrierIds: [] as string[], closesAt, closesTime: '', reason: '' },
  });
  const carrierIds = useWatch({ control: form.control, name: 'carrierIds' });
  return (
    <FormDialog
      title={t('tenders.action.second_round')}
      width="sm"
      form={form}
      submitLabel={t('tenders.askAgain')}
      canSubmit={carrierIds.length > 0}
      onSubmit={(values) =>
        ask.mutateAsync({ carrierIds, closesAt: closingIn(values), reason: values.reason })
      }
      onClose={onClose}
    >
      <Typography color="textSecondary">{t('tenders.consequence.second_round')}</Typography>
      <BidderChoice
        tender={tender}
        label={t('tenders.shortList')}
        chosen={carrierIds}
        onChange={(ids) => form.setValue('carrierIds', ids, { shouldDirty: true })}
      />
      <ClosingInputs />
      <ReasonInput optional label={t('tenders.field.message')} />
    </FormDialog>
  );
}

export function TenderDialog({ action, ...props }: DialogProps & { action: DialogAction }): ReactNode {
  if (action === 'delete') return <DeleteDialog {...props} />;
  return action === 'second_round' ? (
    <SecondRoundDialog {...props} />
  ) : (
    <MoveDialog {...props} move={action} />
  );
}
