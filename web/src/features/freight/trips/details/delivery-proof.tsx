import { Alert, AlertTitle, Card, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { endsOf } from '@domain/freight/stops';
import type { Shipment } from '../../../../shared/api/types';
import { FileButton } from '../../../../shared/files/file-button';
import { Photos } from '../../../../shared/files/photos';
import { formatLocal } from '../../../../shared/format/dates';
import { formatNumber } from '../../../../shared/format/numbers';
import { useLocale } from '../../../../shared/i18n/locale';
import { CARD_PADDING } from '../../../../shared/theme/styles';
import { Fact, Facts } from '../../../../shared/ui/facts';
import { Section } from '../../../../shared/ui/heading';
import { moneyInWords } from '../../../../shared/ui/money';
import { Typed } from '../../../../shared/ui/typed';
import { HandoverException } from './handover-exception';

export function DisputeNote({ shipment, title }: { shipment: Shipment; title: string }): ReactNode {
  const { t } = useLocale();
  const { disputeReason, disputeAmount, disputePhotos, stage } = shipment;
  if (stage !== 'going' && !(disputeReason ?? disputeAmount ?? disputePhotos)) return null;
  return (
    <Alert severity="warning" role="note">
      <AlertTitle>{title}</AlertTitle>
      <Stack spacing={1}>
        <Typed variant="body2" text={disputeReason} />
        {disputeAmount && <div>{t('trips.disputeAmount', { amount: moneyInWords(t, disputeAmount) })}</div>}
        <Photos paths={disputePhotos} />
      </Stack>
    </Alert>
  );
}

export function DeliveryProof({ shipment }: { shipment: Shipment }): ReactNode {
  const { t, language } = useLocale();
  const { proofFile, receiverName, steps, deliveryDoubt, stage } = shipment;
  const delivery = steps?.find(({ step }) => step === 'deliver');
  if (!proofFile) return null;
  const { dropOff } = endsOf(shipment.stops);
  const { country, receivedQuantity } = dropOff;
  return (
    <Section title={t('trips.proof')}>
      <Card component={Stack} spacing={2} sx={{ p: CARD_PADDING }}>
        <Facts minWidth={170}>
          <Fact label={t('trips.receiverName')}>
            <bdi>{receiverName}</bdi>
          </Fact>
          <Fact label={t('trips.deliveredAt')}>
            {delivery && formatLocal(delivery.happenedAt, language, country)}
          </Fact>
          <Fact label={t('stops.received')}>
            {receivedQuantity !== undefined && formatNumber(receivedQuantity)}
          </Fact>
        </Facts>
        {shipment.stopCount === 2 && <HandoverException stop={dropOff} />}
        <div>
          <FileButton path={proofFile} label={t('trips.viewProof')} iconSize={64} />
        </div>
        {deliveryDoubt && stage !== 'settled' && (
          <Alert severity="warning" role="note">
            {t(`trips.doubt.${deliveryDoubt}`)}
          </Alert>
        )}
        <DisputeNote shipment={shipment} title={t('trips.disputeReason')} />
      </Card>
    </Section>
  );
}
