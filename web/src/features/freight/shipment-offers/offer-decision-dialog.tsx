import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { toRials } from '@domain/core/money';
import type { LoadOffer } from '../../../shared/api/types';
import { baisaOf } from '../../../shared/format/numbers';
import { checkTruckCount, countIn } from '../../../shared/forms/checks';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { TextInput } from '../../../shared/forms/text-input';
import { useLocale } from '../../../shared/i18n/locale';
import { QueryView } from '../../../shared/ui/query-view';
import { CarrierName } from '../../core/offers/carrier-name';
import { type OfferMove, OfferMoveDialog } from '../../core/offers/offer-move-dialog';
import { CostPreview } from '../../ledger/cost-preview';
import { useBalance, useCreditLeftAfter } from '../../ledger/credit-queries';
import { EarningsPreview } from '../../ledger/earnings-preview';
import { BreakdownLines, MoneyLine, MoneyLines } from '../../ledger/money-lines';
import { ShortCredit } from '../../ledger/short-credit';
import { useAcceptOffer } from './offer-commands';
import { isOnOrder, trucksLeftOf } from './order-offers';

interface DialogProps {
  offer: LoadOffer;
  /** How many trucks its order still needs. */
  openTrucks: number;
  onClose: () => void;
}

function Carrier({ offer }: Pick<DialogProps, 'offer'>): ReactNode {
  return (
    <Typography sx={{ fontWeight: 600 }}>
      <CarrierName offer={offer} />
    </Typography>
  );
}

function AcceptDialog({ offer, openTrucks, onClose }: DialogProps): ReactNode {
  const { t } = useLocale();
  const accept = useAcceptOffer(offer);
  const balance = useBalance();
  const most = isOnOrder(offer) ? Math.min(trucksLeftOf(offer), openTrucks) : 1;
  const form = useForm({ defaultValues: { truckCount: String(most) } });
  const truckCount = countIn(useWatch({ control: form.control, name: 'truckCount' }));
  const expectedTotal = toRials(baisaOf(offer.breakdown.total) * truckCount);
  const left = useCreditLeftAfter(expectedTotal) ?? -expectedTotal;
  return (
    <FormDialog
      title={t('offers.action.award')}
      form={form}
      about={offer._id}
      submitLabel={t('shipmentOffers.acceptAndHold')}
      canSubmit={left >= 0}
      explains="credit_insufficient"
      onSubmit={() => accept.mutateAsync({ truckCount, expectedTotal })}
      onClose={onClose}
    >
      <Carrier offer={offer} />
      {most > 1 && (
        <TextInput
          control={form.control}
          name="truckCount"
          kind="number"
          label={t('orders.toAccept')}
          hint={t('orders.upTo', { count: most })}
          check={checkTruckCount(most)}
        />
      )}
      <BreakdownLines
        breakdown={offer.breakdown}
        side="client"
        priceLabel={most > 1 ? t('orders.pricePerTruck') : undefined}
      />
      {most > 1 && (
        <MoneyLines>
          <MoneyLine isTotal label={t('orders.totalFor', { count: truckCount })} rials={expectedTotal} />
        </MoneyLines>
      )}
      <QueryView query={balance}>
        {({ available }) => (
          <>
            <Box sx={{ p: 1.5, borderRadius: 1, bgcolor: 'background.default' }}>
              <MoneyLines>
                <MoneyLine label={t('credit.available')} rials={available} />
                {left >= 0 && <MoneyLine label={t('credit.left')} rials={left} />}
              </MoneyLines>
            </Box>
            {left < 0 && <ShortCredit missing={-left} />}
          </>
        )}
      </QueryView>
      <Typography color="textSecondary">
        {t(isOnOrder(offer) ? 'orders.consequence.accept' : 'shipmentOffers.consequence.accept')}
      </Typography>
    </FormDialog>
  );
}

export default function OfferDecisionDialog({
  action,
  ...props
}: DialogProps & { action: 'accept' | OfferMove }): ReactNode {
  const { t } = useLocale();
  const { offer } = props;
  if (action === 'accept') return <AcceptDialog {...props} />;
  return (
    <OfferMoveDialog
      {...props}
      move={action}
      recap={action === 'reject' && <Carrier offer={offer} />}
      afterWithdrawal={t('shipmentOffers.consequence.withdraw')}
      costOf={(typed) => <CostPreview typedPrice={typed} hasVat={offer.breakdown.vat > 0} />}
      earningsOf={(rials) => (
        <EarningsPreview typedPrice={String(rials)} isZeroRated={offer.servesRoute !== undefined} />
      )}
    />
  );
}
