import WalletIcon from '@mui/icons-material/AccountBalanceWalletOutlined';
import type { ReactNode } from 'react';
import type { Side } from '@domain/core/roles';
import { useLocale } from '../../shared/i18n/locale';
import { useDays, useListAddress } from '../../shared/routing/list-address';
import { DaysFilter } from '../../shared/ui/days-filter';
import { EmptyState } from '../../shared/ui/empty-state';
import { Section } from '../../shared/ui/heading';
import { PagedList } from '../../shared/ui/paged-list';
import { Toolbar } from '../../shared/ui/toolbar';
import { DownloadMenu } from '../core/sheets/download-menu';
import { useMovements } from './bill-queries';
import { InvoiceArchiveButtons } from './invoice-archive-button';
import { MoneyRows } from './money-row';
import { MovementRow } from './movement-row';

/** The reader's own, unless an admin names an account. */
export function MovementList({ side, accountId }: { side: Side; accountId?: string }): ReactNode {
  const { t } = useLocale();
  const days = useDays();
  const filters = { ...days, as: side, accountId };
  const movements = useMovements({ ...useListAddress().paging, ...filters });
  return (
    <Section title={t('bills.movements')} total={movements.data?.total}>
      <Toolbar>
        <DaysFilter />
        <DownloadMenu
          label={t('sheets.export')}
          path="credit/my-movements/export"
          filters={filters}
          fileName="movements"
        />
        {!accountId && <InvoiceArchiveButtons side={side} days={days} />}
      </Toolbar>
      <PagedList
        query={movements}
        empty={
          <EmptyState
            icon={<WalletIcon />}
            title={t('bills.noMovements')}
            hint={accountId ? undefined : t(`bills.noMovementsHint.${side}`)}
          />
        }
      >
        {(items) => (
          <MoneyRows>
            {items.map((movement) => (
              <MovementRow key={movement._id} movement={movement} side={side} />
            ))}
          </MoneyRows>
        )}
      </PagedList>
    </Section>
  );
}
