import { Alert, AlertTitle, Button, Card, Stack, Typography } from '@mui/material';
import { type ReactNode, useId } from 'react';
import { otherSideOf } from '@domain/core/roles';
import type { ProposalAction } from '@domain/freight/proposals';
import type { Proposal, Shipment } from '../../../shared/api/types';
import { Photos } from '../../../shared/files/photos';
import { formatDateTime } from '../../../shared/format/dates';
import { type Locale, useLocale } from '../../../shared/i18n/locale';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { Hint } from '../../../shared/ui/heading';
import { Money, moneyInWords } from '../../../shared/ui/money';
import { StatusBadge } from '../../../shared/ui/status-badge';
import { TurnBar } from '../../../shared/ui/turn-bar';
import { Typed } from '../../../shared/ui/typed';
import { may } from '../shipments/shipment-state';
import { PROPOSAL_TONES, ProposalTerms, titleOf } from './proposal-terms';

interface ProposalCardProps {
  proposal: Proposal;
  shipment: Shipment;
  onAction: (action: ProposalAction) => void;
}

const BUTTONS = ['withdraw', 'decline', 'refer', 'decide', 'accept'] as const;

function describeTurn(
  { stage, kind, allowedActions, proposedBy, referableAt, expiresAt }: Proposal,
  shipment: Shipment,
  { t, language }: Locale,
): string {
  const timed = (iso = ''): { time: string } => ({ time: formatDateTime(iso, language) });
  if (stage === 'declined') return t('proposals.turn.mayRefer', timed(expiresAt));
  if (stage === 'referred')
    return t(allowedActions.includes('decide') ? 'proposals.turn.decide' : 'proposals.turn.admin');
  if (allowedActions.includes('accept')) return t('proposals.turn.mine');
  const waiting = t(`proposals.turn.${otherSideOf(proposedBy)}`);
  if (referableAt && allowedActions.includes('withdraw') && !allowedActions.includes('refer'))
    return `${waiting} ${t('proposals.turn.referable', timed(referableAt))}`;
  const isPaidAnyway =
    kind === 'deduction' && shipment.settlesAt && !shipment.deliveryDoubt && may(shipment, 'dispute');
  return isPaidAnyway ? `${waiting} ${t('proposals.paidAnyway', timed(shipment.settlesAt))}` : waiting;
}

export function ProposalCard({ proposal, shipment, onAction }: ProposalCardProps): ReactNode {
  const locale = useLocale();
  const { t, language } = locale;
  const titleId = useId();
  const { status, stage, amount, awardedAmount, allowedActions, proposedBy, remarks } = proposal;
  const isMine =
    allowedActions.includes('decide') || (allowedActions.includes('accept') && stage === 'pending');
  return (
    <Card component="article" aria-labelledby={titleId}>
      <Stack spacing={1.5} sx={{ p: CARD_PADDING }}>
        <div>
          <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center', flexWrap: 'wrap' }}>
            <Typography id={titleId} variant="h3">
              {titleOf(proposal, locale)}
            </Typography>
            {amount && (
              <Typography color="primary" sx={{ fontWeight: 600 }}>
                <Money rials={awardedAmount ?? amount} />
              </Typography>
            )}
            <StatusBadge tone={PROPOSAL_TONES[status]} label={t(`proposals.stage.${stage}`)} />
          </Stack>
          <Hint>
            {[
              t(`proposals.by.${proposedBy}`),
              formatDateTime(proposal.created_at, language),
              awardedAmount && amount && t('proposals.claimed', { amount: moneyInWords(t, amount) }),
              proposal.isChargedApart && t('proposals.apart'),
            ]
              .filter(Boolean)
              .join(' · ')}
          </Hint>
        </div>
        <Typed text={proposal.reason} />
        <Photos paths={proposal.photos} />
        <ProposalTerms proposal={proposal} shipment={shipment} />
        {remarks.map(({ stage: reached, text }) => (
          <Alert key={reached} severity="info" role="note" icon={false}>
            <AlertTitle>{t(`proposals.stage.${reached}`)}</AlertTitle>
            <Typed variant="body2" text={text} />
          </Alert>
        ))}
      </Stack>
      {(status === 'pending' || allowedActions.length > 0) && (
        <TurnBar isMine={isMine} text={describeTurn(proposal, shipment, locale)}>
          {BUTTONS.filter((action) => allowedActions.includes(action)).map((action) => (
            <Button
              key={action}
              variant={action === 'accept' || action === 'decide' ? 'contained' : 'outlined'}
              color={action === 'decline' || action === 'withdraw' ? 'error' : 'primary'}
              onClick={() => onAction(action)}
            >
              {t(`proposals.action.${action}`)}
            </Button>
          ))}
        </TurnBar>
      )}
    </Card>
  );
}
