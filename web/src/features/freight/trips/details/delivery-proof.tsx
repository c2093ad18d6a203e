import { Alert, AlertTitle, Card, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { endsOf } from '@domain/freight/stops';
import type { Shipment } from '../../../../shared/api/types';
import { FileButton } from '../../../../shared/files/file-button';
import { formatLocal } from '../../../../shared/format/dates';
import { useLocale } from '../../../../shared/i18n/locale';
import { CARD_PADDING } from '../../../../shared/theme/styles';
import { Fact, Facts } from '../../../../shared/ui/facts';
import { Section } from '../../../../shared/ui/heading';

export function DeliveryProof({ shipment }: { shipment: Shipment }): ReactNode {
  const { t, language } = useLocale();
  const { proofFile, receiverName, steps, disputeReason, deliveryDoubt, stage } = shipment;
  const delivery = steps?.find(({ step }) => step === 'deliver');
  if (!proofFile) return null;
  const { country } = endsOf(shipment.stops).dropOff;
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
        </Facts>
        <div>
          <FileButton path={proofFile} label={t('trips.viewProof')} iconSize={64} />
        </div>
        {deliveryDoubt && stage !== 'settled' && (
          <Alert severity="warning" role="note">
            {t(`trips.doubt.${deliveryDoubt}`)}
          </Alert>
        )}
        {disputeReason && (
          <Alert severity="warning" role="note">
            <AlertTitle>{t('trips.disputeReason')}</AlertTitle>
            <bdi>{disputeReason}</bdi>
          </Alert>
        )}
      </Card>
    </Section>
  );
}
