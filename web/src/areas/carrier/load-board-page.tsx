import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { searchIn, useOpenLoads } from '../../features/freight/load-board/board-search';
import { LoadBoard } from '../../features/freight/load-board/load-board';
import { useLocale } from '../../shared/i18n/locale';
import { useListAddress } from '../../shared/routing/list-address';
import { BoardTabs } from './board-tabs';

export default function LoadBoardPage(): ReactNode {
  const { t } = useLocale();
  const search = searchIn(useListAddress());
  const query = useOpenLoads(search);
  return (
    <Stack spacing={1.5}>
      <BoardTabs tab="loads" title={t('shell.loadBoard')} total={query.data?.total} />
      <LoadBoard search={search} query={query} />
    </Stack>
  );
}
