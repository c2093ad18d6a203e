import RejectIcon from '@mui/icons-material/BlockOutlined';
import WithdrawIcon from '@mui/icons-material/DeleteOutlined';
import EditIcon from '@mui/icons-material/EditOutlined';
import RestartIcon from '@mui/icons-material/RestartAltOutlined';
import { Box, Button, Card, Stack, Typography } from '@mui/material';
import { type ReactNode, useId } from 'react';
import type { ContractOfferAction, OfferStage } from '@domain/contracts/contracts';
import { hasOpenCounter } from '@domain/core/counter-offers';
import type { Contract, ContractOffer } from '../../../shared/api/types';
import { FileButton } from '../../../shared/files/file-button';
import { formatDate } from '../../../shared/format/dates';
import { useLocale } from '../../../shared/i18n/locale';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { IconAction } from '../../../shared/ui/icon-action';
import { PartyAvatar } from '../../../shared/ui/party-avatar';
import { StatusBadge } from '../../../shared/ui/status-badge';
import { Steps } from '../../../shared/ui/steps';
import { TurnBar } from '../../../shared/ui/turn-bar';
import { VerifiedBadge } from '../../../shared/ui/verified-badge';
import { CarrierName } from '../../core/offers/carrier-name';
import { CounterOfferHistory } from '../../core/offers/counter-offer-history';
import { CounterOfferTurn } from '../../core/offers/counter-offer-turn';
import type { AboutCarrier } from '../../core/offers/offer';
import { OfferObstacle } from '../../core/offers/offer-obstacle';
import { nextMoveOf, STEPS } from './negotiation';
import { OfferFacts } from './offer-terms';

const FILES = ['offerContractFile', 'finalContractFile', 'signedContractFile'] as const;
const STATUS_TONES = { pending: 'warning', accepted: 'success', rejected: 'error' } as const;
const SIDE_ACTIONS = [
  ['edit', EditIcon],
  ['restart', RestartIcon],
  ['reject', RejectIcon],
  ['withdraw', WithdrawIcon],
] as const;

const STEPS_DONE: Record<OfferStage, number | undefined> = {
  submitted: 1,
  awaiting_signature: 2,
  signed: 3,
  accepted: 4,
  rejected: undefined,
};

interface OfferCardProps {
  contract: Contract;
  offer: ContractOffer;
  onAction: (action: ContractOfferAction) => void;
}

/** Whose turn it is, beside what the reader may do about it. */
function Turn({ contract, offer, onAction }: OfferCardProps): ReactNode {
  const { t } = useLocale();
  const move = nextMoveOf(offer);
  if (!move) return null;
  // An admin may reject through the API, but the card leaves a negotiation to its parties.
  const may = (action: ContractOfferAction): boolean =>
    contract.myPart !== 'admin' && offer.allowedActions.includes(action);

  const sideActions = SIDE_ACTIONS.filter(([action]) => may(action)).map(([action, Icon]) => (
    <IconAction key={action} label={t(`offers.action.${action}`)} onClick={() => onAction(action)}>
      <Icon />
    </IconAction>
  ));
  if (may('accept_counter')) {
    // Revising is the edit.
    return (
      <CounterOfferTurn offer={offer} onAction={onAction}>
        {sideActions.filter(({ key }) => key !== 'edit')}
      </CounterOfferTurn>
    );
  }
  const isCountered = hasOpenCounter(offer);
  const isMine = may(move) && !isCountered;
  const whose = isMine ? 'yourTurn' : 'theirTurn';

  return (
    <TurnBar
      isMine={isMine}
      text={t(isCountered ? 'counterOffers.theirTurn' : `contractOffers.${whose}.${move}`)}
    >
      {sideActions}
      {move === 'sign' && may('initial_acceptance') && (
        <Button onClick={() => onAction('initial_acceptance')}>{t('contractOffers.sendOwn')}</Button>
      )}
      {may('counter') && (
        <Button variant="outlined" onClick={() => onAction('counter')}>
          {t('counterOffers.action.counter')}
        </Button>
      )}
      {may(move) && (
        <Button
          variant={isMine ? 'contained' : 'outlined'}
          color={isMine && move === 'initial_acceptance' ? 'secondary' : 'primary'}
          onClick={() => onAction(move)}
          sx={{ flexGrow: 1 }}
        >
          {t(`offers.action.${move}`)}
        </Button>
      )}
    </TurnBar>
  );
}

export function OfferCard({
  contract,
  offer,
  aboutCarrier,
  onAction,
}: OfferCardProps & { aboutCarrier: AboutCarrier }): ReactNode {
  const { t, language } = useLocale();
  const nameId = useId();
  const move = hasOpenCounter(offer) ? 'accept_counter' : nextMoveOf(offer);
  const isMyTurn = move !== undefined && offer.allowedActions.includes(move);
  const stepsDone = STEPS_DONE[offer.stage];

  return (
    <Card
      component="article"
      aria-labelledby={nameId}
      sx={{ borderColor: offer.status === 'accepted' ? 'primary.light' : undefined }}
    >
      <Stack spacing={2} sx={{ p: CARD_PADDING }}>
        <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
          <PartyAvatar party={offer.carrierId} />
          <Box sx={{ flex: 1, minWidth: 0 }}>
            <Typography id={nameId} variant="h3">
              <CarrierName offer={offer} />
            </Typography>
            {offer.isCarrierVerified && <VerifiedBadge />}
            <Typography component="p" variant="caption" color="textSecondary">
              {t('contractOffers.sentOn', { date: formatDate(offer.created_at, language) })}
            </Typography>
          </Box>
          {!isMyTurn && (
            <StatusBadge
              tone={STATUS_TONES[offer.status]}
              label={t(`contractOffers.status.${offer.status}`)}
            />
          )}
        </Stack>
        <OfferObstacle offer={offer} />
        <OfferFacts offer={offer} />
        <CounterOfferHistory offer={offer} />
        {aboutCarrier(offer.carrierId._id)}
        <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap', '&:empty': { display: 'none' } }}>
          {FILES.map(
            (name) =>
              offer[name] && (
                <FileButton key={name} path={offer[name]} label={t(`contractOffers.file.${name}`)} />
              ),
          )}
        </Stack>
        {stepsDone !== undefined && (
          <Steps
            label={t('contractOffers.steps')}
            steps={STEPS.map((step) => t(`contractOffers.step.${step}`))}
            doneCount={stepsDone}
          />
        )}
      </Stack>
      <Turn contract={contract} offer={offer} onAction={onAction} />
    </Card>
  );
}
