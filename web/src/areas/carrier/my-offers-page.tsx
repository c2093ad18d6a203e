import OfferIcon from '@mui/icons-material/LocalOfferOutlined';
import { Button, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { lazy, type ReactNode, Suspense } from 'react';
import { Link } from 'react-router';
import { useMyLoadOffers } from '../../features/freight/shipment-offers/offer-queries';
import { OfferRow } from '../../features/freight/shipment-offers/offer-row';
import { useLocale } from '../../shared/i18n/locale';
import { useTableAddress } from '../../shared/routing/table-address';
import { DividedList } from '../../shared/ui/divided-list';
import { EmptyState } from '../../shared/ui/empty-state';
import { PageHeader } from '../../shared/ui/heading';
import { Loading } from '../../shared/ui/loading';
import { PagedList } from '../../shared/ui/paged-list';

const OfferTable = lazy(() => import('../../features/freight/shipment-offers/offer-table'));

const STATUSES = ['pending', 'accepted', 'rejected'] as const;

export default function MyOffersPage(): ReactNode {
  const { t } = useLocale();
  const { params, paging, change, isTable, sort } = useTableAddress(['priceOffered']);
  const status = STATUSES.find((known) => known === params.get('status'));
  const offers = useMyLoadOffers({ ...paging, status, sort });
  const browse = (
    <Button variant="outlined" component={Link} to="/carrier/new-requests">
      {t('shipments.browse')}
    </Button>
  );
  const empty = (
    <EmptyState
      icon={<OfferIcon />}
      title={t('shipmentOffers.empty')}
      hint={t('shipmentOffers.emptyHint')}
      action={browse}
    />
  );

  return (
    <>
      <PageHeader
        title={t('shipmentOffers.mine')}
        subtitle={t('shipmentOffers.mineSubtitle')}
        total={offers.data?.total}
      />
      <ToggleButtonGroup
        exclusive
        size="small"
        color="primary"
        aria-label={t('shipments.field.status')}
        value={status ?? ''}
        onChange={(_event, chosen: string | null) => change({ status: chosen ?? '' })}
        sx={{ alignSelf: 'start', bgcolor: 'background.paper', button: { px: 1.5 } }}
      >
        <ToggleButton value="">{t('shipmentOffers.all')}</ToggleButton>
        {STATUSES.map((choice) => (
          <ToggleButton key={choice} value={choice}>
            {t(`contractOffers.status.${choice}`)}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      {isTable ? (
        <Suspense fallback={<Loading />}>
          <OfferTable query={offers} sort={sort} empty={empty} />
        </Suspense>
      ) : (
        <PagedList query={offers} empty={empty}>
          {(items) => (
            <DividedList>
              {items.map((offer) => (
                <OfferRow key={offer._id} offer={offer} />
              ))}
            </DividedList>
          )}
        </PagedList>
      )}
    </>
  );
}
