import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { readBaisa } from '@domain/core/input/numbers';
import type { ProposalAction } from '@domain/freight/proposals';
import type { Proposal } from '../../../shared/api/types';
import { formatRials, sumOf } from '../../../shared/format/numbers';
import { CheckboxInput } from '../../../shared/forms/checkbox-input';
import { readableBy } from '../../../shared/forms/checks';
import { ConfirmDialog } from '../../../shared/forms/confirm-dialog';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { ReasonInput } from '../../../shared/forms/reason-input';
import { PriceInput } from '../../../shared/forms/usual-inputs';
import { useLocale } from '../../../shared/i18n/locale';
import { useCreditLeftAfter } from '../../ledger/credit-queries';
import { ShortCredit } from '../../ledger/short-credit';
import type { DialogProps } from '../shipments/shipment-actions';
import { Ruling } from '../trips/actions/ruling-inputs';
import { useAnswer, useDecide } from './proposal-calls';
import { ProposalTerms, titleOf } from './proposal-terms';

interface AnswerProps extends DialogProps {
  proposal: Proposal;
}

function AcceptDialog({ proposal, shipment, onClose }: AnswerProps): ReactNode {
  const locale = useLocale();
  const { t } = locale;
  const accept = useAnswer(proposal, 'accept');
  const form = useForm({ defaultValues: { allowSameDay: false } });
  const { kind, money, after } = proposal;
  const moreRials = money ? sumOf([money.after.total, -money.before.total]) : 0;
  const left = useCreditLeftAfter(moreRials) ?? 0;
  const isShort = shipment.myPart === 'owner' && moreRials > 0 && left < 0;
  const isChargedNow = kind === 'extra' && shipment.charged !== undefined;
  return (
    <FormDialog
      title={titleOf(proposal, locale)}
      width="sm"
      form={form}
      about={proposal._id}
      submitLabel={t('proposals.action.accept')}
      canSubmit={!isShort}
      onSubmit={(values) => accept.mutateAsync(values)}
      onClose={onClose}
    >
      <ProposalTerms proposal={proposal} shipment={shipment} />
      {isShort && <ShortCredit missing={-left} />}
      <Typography color="textSecondary">
        {t(`proposals.consequence.${isChargedNow ? 'extraApart' : kind}`)}
      </Typography>
      {shipment.myPart === 'haulier' && after?.deliveringTime?.includes('T') && (
        <CheckboxInput control={form.control} name="allowSameDay" label={t('fleet.crew.sameDay')} />
      )}
    </FormDialog>
  );
}

function DecideDialog({ proposal, shipment: { rates }, onClose }: AnswerProps): ReactNode {
  const { t } = useLocale();
  const decide = useDecide(proposal);
  const form = useForm({ defaultValues: { amount: '', reason: '' } });
  const [claimed, typed] = [
    proposal.amount ?? 0,
    readBaisa(useWatch({ control: form.control, name: 'amount' })),
  ];
  return (
    <FormDialog
      title={t('proposals.action.decide')}
      form={form}
      about={proposal._id}
      submitLabel={t('common.confirm')}
      onSubmit={(values) => decide.mutateAsync(values)}
      onClose={onClose}
    >
      <Typography color="textSecondary">{t('proposals.consequence.decide')}</Typography>
      <PriceInput
        control={form.control}
        name="amount"
        label={t('trips.amount')}
        hint={t('trips.amountHint', { price: formatRials(claimed) })}
        check={readableBy(readBaisa)}
      />
      {rates && typed.ok && typed.value > 0 && <Ruling priceBaisa={typed.value} rates={rates} />}
      <ReasonInput label={t('trips.ruling')} />
    </FormDialog>
  );
}

function ReasonedDialog({
  proposal,
  action,
  onClose,
}: AnswerProps & { action: 'decline' | 'withdraw' | 'refer' }): ReactNode {
  const { t } = useLocale();
  const answer = useAnswer(proposal, action);
  const consequence = action === 'decline' && proposal.kind === 'extra' ? 'declineExtra' : action;
  return (
    <ConfirmDialog
      asksReason
      isDestructive={action !== 'refer'}
      about={proposal._id}
      title={t(`proposals.action.${action}`)}
      consequence={t(`proposals.consequence.${consequence}`)}
      onConfirm={(reason) => answer.mutateAsync({ reason })}
      onClose={onClose}
    />
  );
}

export default function AnswerDialog({
  action,
  ...props
}: AnswerProps & { action: ProposalAction }): ReactNode {
  if (action === 'accept') return <AcceptDialog {...props} />;
  return action === 'decide' ? <DecideDialog {...props} /> : <ReasonedDialog {...props} action={action} />;
}
