import TruckIcon from '@mui/icons-material/LocalShippingOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useLocale } from '../../../shared/i18n/locale';
import { useHasDuty } from '../../../shared/routing/duty';
import { Entry } from '../../../shared/ui/entry-list';
import { StatusBadge } from '../../../shared/ui/status-badge';
import { useAdvertTerms } from './advert-terms';
import { type MyEmptyTruck, useWithdrawAdvert } from './empty-truck-calls';

export function AdvertEntry({ advert, onEdit }: { advert: MyEmptyTruck; onEdit: () => void }): ReactNode {
  const { t } = useLocale();
  const withdraw = useWithdrawAdvert(advert);
  const mayChange = useHasDuty('operations');
  const { title, lines } = useAdvertTerms(advert, '/carrier/new-requests');
  return (
    <Entry
      avatar={<TruckIcon color="primary" />}
      title={
        <>
          <bdi dir="ltr">{advert.plateNumber}</bdi> · {title}
        </>
      }
      badge={!advert.isShown && <StatusBadge tone="warning" label={t('emptyTrucks.hidden')} />}
      details={advert.isShown ? lines : [...lines, t('emptyTrucks.hiddenHint')]}
    >
      {mayChange && (
        <>
          <Button size="small" onClick={onEdit}>
            {t('emptyTrucks.edit')}
          </Button>
          <Button size="small" color="error" loading={withdraw.isPending} onClick={() => withdraw.mutate()}>
            {t('emptyTrucks.withdraw')}
          </Button>
        </>
      )}
    </Entry>
  );
}
