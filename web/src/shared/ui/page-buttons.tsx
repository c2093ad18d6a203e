import { Pagination, type PaginationProps } from '@mui/material';
import type { ReactNode } from 'react';
import { useLocale } from '../i18n/locale';

interface PageButtonsProps {
  count: number;
  page: number;
  onTurn: (page: number) => void;
}

export function PageButtons({ count, page, onTurn }: PageButtonsProps): ReactNode {
  const { t } = useLocale();
  const labelOf: PaginationProps['getItemAriaLabel'] = (type, number) =>
    type === 'previous' || type === 'next'
      ? t(`common.pager.${type}`)
      : t('common.pager.page', { page: number ?? 1 });
  return (
    <Pagination
      aria-label={t('common.pager.label')}
      color="primary"
      shape="rounded"
      siblingCount={0}
      count={count}
      page={page}
      getItemAriaLabel={labelOf}
      onChange={(_event, to) => onTurn(to)}
    />
  );
}
