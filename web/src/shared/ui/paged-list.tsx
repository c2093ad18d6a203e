import { NativeSelect, Stack, Typography } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Page } from '../api/client';
import { useLocale } from '../i18n/locale';
import { CARD_PAGES, type PageSizes, useListAddress } from '../routing/list-address';
import { PageButtons } from './page-buttons';
import { QueryView } from './query-view';

function Pager({ total, sizes, onTurn }: { total: number; sizes: PageSizes; onTurn: () => void }): ReactNode {
  const { t } = useLocale();
  const { paging, change } = useListAddress(sizes);

  return (
    <Stack
      direction="row"
      spacing={2}
      sx={{ justifyContent: 'space-between', alignItems: 'center', flexWrap: 'wrap' }}
    >
      {sizes.choices.length > 1 && (
        <Stack component="label" direction="row" spacing={1} sx={{ alignItems: 'center' }}>
          <Typography component="span" variant="body2" color="textSecondary">
            {t('common.pager.size')}
          </Typography>
          <NativeSelect value={paging.limit} onChange={(event) => change({ limit: event.target.value })}>
            {sizes.choices.map((size) => (
              <option key={size}>{size}</option>
            ))}
          </NativeSelect>
        </Stack>
      )}
      <PageButtons
        count={Math.ceil(total / paging.limit)}
        page={paging.page}
        onTurn={(page) => {
          change({ page });
          onTurn();
        }}
      />
    </Stack>
  );
}

interface PagedListProps<Item> {
  query: UseQueryResult<Page<Item>>;
  empty: ReactNode;
  pageSizes?: PageSizes;
  /** The pager shows when there are more items than this. */
  pagerAbove?: number;
  children: (items: Item[]) => ReactNode;
}

/** A list whose page is in the address, with its loading, failed and empty states. */
export function PagedList<Item>({
  query,
  empty,
  pageSizes = CARD_PAGES,
  pagerAbove = pageSizes.choices[0],
  children,
}: PagedListProps<Item>): ReactNode {
  const { paging, change } = useListAddress();
  const list = useRef<HTMLDivElement>(null);

  // An old link, or the removal of a page's last item, can leave the address past the end.
  const isPastTheEnd = paging.page > 1 && !query.isPlaceholderData && query.data?.items.length === 0;
  useEffect(() => {
    if (isPastTheEnd) change({}, { replace: true });
  }, [isPastTheEnd, change]);

  return (
    <QueryView query={query}>
      {({ items, total }) =>
        total === 0 ? (
          empty
        ) : (
          <Stack
            ref={list}
            spacing={2.5}
            aria-busy={query.isPlaceholderData}
            sx={{ '&[aria-busy=true]': { opacity: 0.6 } }}
          >
            {children(items)}
            {total > pagerAbove && (
              <Pager total={total} sizes={pageSizes} onTurn={() => list.current?.scrollIntoView()} />
            )}
          </Stack>
        )
      }
    </QueryView>
  );
}
