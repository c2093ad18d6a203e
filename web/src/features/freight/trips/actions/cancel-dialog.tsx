import { Alert, AlertTitle, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { Shipment } from '../../../../shared/api/types';
import { FormDialog } from '../../../../shared/forms/form-dialog';
import { ReasonInput } from '../../../../shared/forms/reason-input';
import { useLocale } from '../../../../shared/i18n/locale';
import { Money } from '../../../../shared/ui/money';
import type { DialogProps } from '../../shipments/shipment-actions';
import { useShipment } from '../../shipments/shipment-queries';
import { isIncluded } from '../../shipments/shipment-state';
import { useCancelShipment } from '../trip-commands';
import { AgreedExtras, AmountInput } from './ruling-inputs';

function Fee({ quote }: { quote: Shipment['cancellation'] }): ReactNode {
  const { t } = useLocale();
  if (!quote?.fee)
    return <Alert severity="success">{t(quote?.isNoShow ? 'trips.fee.noShow' : 'trips.fee.none')}</Alert>;
  return (
    <Alert severity="warning">
      <AlertTitle>
        {t('trips.fee.title')} <Money rials={quote.fee} />
      </AlertTitle>
      {t('trips.fee.share', { percent: quote.percent })}
    </Alert>
  );
}

/** The fee rises with time, so it is read again on opening and after a refusal. The one shown is the most that is paid. */
export function CancelDialog({ shipment: opened, onClose }: DialogProps): ReactNode {
  const { t } = useLocale();
  const { data: shipment = opened, isFetchedAfterMount: isFresh } = useShipment(opened._id);
  const cancel = useCancelShipment(shipment);
  const form = useForm({ defaultValues: { reason: '', amount: '' } });
  const { cancellation, agreedPrice, myPart } = shipment;
  const isLoaded = shipment.stage === 'going';
  const consequence =
    agreedPrice === undefined ? 'trips.consequence.cancelLoad' : 'trips.consequence.cancelTrip';

  return (
    <FormDialog
      isDestructive
      title={t('trips.action.cancel')}
      form={form}
      submitLabel={t('trips.action.cancel')}
      canSubmit={isFresh}
      explains="fee_changed"
      onSubmit={(values) => cancel.mutateAsync({ ...values, expectedFee: cancellation?.fee ?? 0 })}
      onClose={onClose}
    >
      {!isLoaded && <Fee quote={cancellation} />}
      {myPart !== 'admin' && <AgreedExtras shipment={shipment} />}
      <Typography color="textSecondary">
        {t(isIncluded(shipment) ? 'callOffs.included.cancel' : consequence)}
      </Typography>
      {myPart === 'admin' && agreedPrice !== undefined && shipment.stage !== 'processing' && (
        <AmountInput shipment={shipment} optional={!isLoaded} />
      )}
      <ReasonInput
        optional={myPart !== 'admin'}
        label={t(myPart === 'admin' ? 'common.requiredReason' : 'common.reason')}
      />
    </FormDialog>
  );
}
