import TruckIcon from '@mui/icons-material/LocalShippingOutlined';
import { type ReactNode, useState } from 'react';
import { type EmptyTruck, useEmptyTrucks } from '../../features/freight/empty-trucks/empty-truck-calls';
import { EmptyTruckEntry } from '../../features/freight/empty-trucks/empty-truck-entry';
import {
  EmptyTruckFilters,
  emptyTrucksQueryIn,
} from '../../features/freight/empty-trucks/empty-truck-filters';
import { SendLoadDialog } from '../../features/freight/empty-trucks/send-load-dialog';
import { PostShipmentButton } from '../../features/freight/shipments/post-shipment-button';
import { useEmptyTruckScorecards } from '../../features/trust/ratings/rating-queries';
import { AverageStars } from '../../features/trust/ratings/scorecard-facts';
import { useLocale } from '../../shared/i18n/locale';
import { useListAddress } from '../../shared/routing/list-address';
import { DividedList } from '../../shared/ui/divided-list';
import { EmptyState } from '../../shared/ui/empty-state';
import { PageHeader } from '../../shared/ui/heading';
import { PagedList } from '../../shared/ui/paged-list';

export default function EmptyTrucksPage(): ReactNode {
  const { t } = useLocale();
  const search = emptyTrucksQueryIn(useListAddress());
  const [query, cards] = [useEmptyTrucks(search), useEmptyTruckScorecards(search)];
  const [chosen, setChosen] = useState<EmptyTruck>();
  const starsOf = ({ carrierId }: EmptyTruck): ReactNode => {
    const card = cards.data?.find(({ accountId }) => accountId === carrierId);
    return card && <AverageStars card={card} />;
  };
  const empty = (
    <EmptyState
      icon={<TruckIcon />}
      title={t('emptyTrucks.noneFound')}
      hint={t('emptyTrucks.noneFoundHint')}
      action={<PostShipmentButton />}
    />
  );
  return (
    <>
      <PageHeader
        title={t('shell.emptyTrucks')}
        subtitle={t('emptyTrucks.subtitle.client')}
        total={query.data?.total}
      />
      <EmptyTruckFilters query={search} />
      <PagedList query={query} empty={empty}>
        {(adverts) => (
          <DividedList>
            {adverts.map((advert) => (
              <EmptyTruckEntry
                key={advert._id}
                advert={advert}
                stars={starsOf(advert)}
                onSend={() => setChosen(advert)}
              />
            ))}
          </DividedList>
        )}
      </PagedList>
      {chosen && <SendLoadDialog advert={chosen} onClose={() => setChosen(undefined)} />}
    </>
  );
}
