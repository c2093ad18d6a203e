import type { ReactNode } from 'react';
import type { ContractOffer } from '../../../shared/api/types';
import { formatDay } from '../../../shared/format/dates';
import { useLocale } from '../../../shared/i18n/locale';
import { Fact, Facts } from '../../../shared/ui/facts';
import { Money } from '../../../shared/ui/money';
import { Price } from '../contracts/contract-terms';
import { PriceMeaning } from '../contracts/price-meaning';

export function OfferFacts({ offer }: { offer: ContractOffer }): ReactNode {
  const { t } = useLocale();
  return (
    <>
      <Facts minWidth={120}>
        <Fact label={t(offer.tenderId ? 'contracts.rateCard.average' : 'contractOffers.priceExVat')} wide>
          <Price rials={offer.priceOffered} basis={offer.priceOfferedRelated} />
        </Fact>
        <Fact label={t('running.price.monthlyEquivalent')}>
          <Money rials={offer.monthlyEquivalent} />
        </Fact>
        <Fact label={t('contracts.startDate')}>
          <bdi dir="ltr">{formatDay(offer.startDate)}</bdi>
        </Fact>
      </Facts>
      {offer.priceOfferedRelated === 'month' && (
        <PriceMeaning rials={offer.priceOffered} basis="month" loadsPerMonth={offer.loadsPerMonth} />
      )}
    </>
  );
}
