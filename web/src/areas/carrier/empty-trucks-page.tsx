import AddIcon from '@mui/icons-material/AddOutlined';
import TruckIcon from '@mui/icons-material/LocalShippingOutlined';
import { Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { useMyTrucks } from '../../features/fleet/fleet-queries';
import { AdvertDialog } from '../../features/freight/empty-trucks/advert-dialog';
import { AdvertEntry } from '../../features/freight/empty-trucks/advert-entry';
import { type MyEmptyTruck, useMyEmptyTrucks } from '../../features/freight/empty-trucks/empty-truck-calls';
import { useLocale } from '../../shared/i18n/locale';
import { OnDuty } from '../../shared/routing/duty';
import { DividedList } from '../../shared/ui/divided-list';
import { EmptyState } from '../../shared/ui/empty-state';
import { QueryView } from '../../shared/ui/query-view';
import { BoardTabs, TabIntro } from './board-tabs';

export default function EmptyTrucksPage(): ReactNode {
  const { t } = useLocale();
  const [query, trucks] = [useMyEmptyTrucks(), useMyTrucks()];
  const [open, setOpen] = useState<{ advert?: MyEmptyTruck }>();
  const button =
    trucks.data?.total === 0 ? (
      <Button variant="contained" component={Link} to="/carrier/trucks">
        {t('emptyTrucks.addTruck')}
      </Button>
    ) : (
      <Button variant="contained" startIcon={<AddIcon />} onClick={() => setOpen({})}>
        {t('emptyTrucks.advertise')}
      </Button>
    );
  return (
    <>
      <BoardTabs tab="trucks" title={t('shell.emptyTrucks')} total={query.data?.length} />
      <TabIntro
        text={t('emptyTrucks.subtitle.carrier')}
        action={<OnDuty duty="operations">{button}</OnDuty>}
      />
      <QueryView query={query}>
        {(adverts) =>
          adverts.length === 0 ? (
            <EmptyState icon={<TruckIcon />} title={t('emptyTrucks.none')} hint={t('emptyTrucks.noneHint')} />
          ) : (
            <DividedList>
              {adverts.map((advert) => (
                <AdvertEntry key={advert._id} advert={advert} onEdit={() => setOpen({ advert })} />
              ))}
            </DividedList>
          )
        }
      </QueryView>
      {open && (
        <QueryView query={trucks}>
          {({ items }) => (
            <AdvertDialog trucks={items} advert={open.advert} onClose={() => setOpen(undefined)} />
          )}
        </QueryView>
      )}
    </>
  );
}
