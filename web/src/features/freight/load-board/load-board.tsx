import BoardIcon from '@mui/icons-material/TravelExploreOutlined';
import { Button, useMediaQuery } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Page } from '../../../shared/api/client';
import { useLocale } from '../../../shared/i18n/locale';
import { EmptyState } from '../../../shared/ui/empty-state';
import { PagedList } from '../../../shared/ui/paged-list';
import { useMyLoadOffers } from '../shipment-offers/offer-queries';
import { isOnOrder } from '../shipment-offers/order-offers';
import { BoardCards } from './board-cards';
import { BoardControls } from './board-controls';
import { BOARD_FILTERS, type BoardSearch, LOADS_ON_A_PAGE, type OpenLoad } from './board-search';
import { BoardTable } from './board-table';
import { UnlistedLoad } from './unlisted-load';

interface LoadBoardProps {
  search: BoardSearch;
  query: UseQueryResult<Page<OpenLoad>>;
}

export function LoadBoard({ search, query }: LoadBoardProps): ReactNode {
  const { t } = useLocale();
  const isWide = useMediaQuery((theme) => theme.breakpoints.up('lg'), { noSsr: true });
  const offers = useMyLoadOffers({ status: 'pending' }).data?.items ?? [];
  const offeredOn = ({ _id, orderId }: OpenLoad): number | undefined =>
    offers.find((offer) => (isOnOrder(offer) ? offer.orderId === orderId : offer.shipmentId === _id))
      ?.priceOffered;
  const isSearching = [...BOARD_FILTERS, 'q' as const].some((name) => search[name] !== undefined);
  const empty = (
    <EmptyState
      icon={<BoardIcon />}
      title={t(isSearching ? 'loadBoard.noMatch' : 'loadBoard.empty')}
      hint={t('loadBoard.emptyHint')}
      action={
        isSearching && (
          <Button component={Link} to="/carrier/load-board" variant="outlined">
            {t('loadBoard.showAll')}
          </Button>
        )
      }
    />
  );
  return (
    <>
      <BoardControls search={search} isWide={isWide} />
      <PagedList
        query={query}
        empty={empty}
        pageSizes={{ choices: [LOADS_ON_A_PAGE], usual: LOADS_ON_A_PAGE }}
      >
        {(loads) => {
          const rows = loads.map((load) => ({ load, offered: offeredOn(load) }));
          return isWide ? <BoardTable rows={rows} sort={search.sort} /> : <BoardCards rows={rows} />;
        }}
      </PagedList>
      <UnlistedLoad />
    </>
  );
}
