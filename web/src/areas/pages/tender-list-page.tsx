import AddIcon from '@mui/icons-material/AddOutlined';
import TenderIcon from '@mui/icons-material/GavelOutlined';
import { Button, Stack, Tab, Tabs } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTenders } from '../../features/contracts/tenders/tender-calls';
import { TenderRow } from '../../features/contracts/tenders/tender-row';
import { useLocale } from '../../shared/i18n/locale';
import { OnDuty } from '../../shared/routing/duty';
import { useListAddress } from '../../shared/routing/list-address';
import { useVisit } from '../../shared/routing/visit';
import { DividedList } from '../../shared/ui/divided-list';
import { EmptyState } from '../../shared/ui/empty-state';
import { PageHeader } from '../../shared/ui/heading';
import { PagedList } from '../../shared/ui/paged-list';
import { SearchBox } from '../../shared/ui/search-box';

export default function TenderListPage(): ReactNode {
  const { t } = useLocale();
  const { params, paging, q, change } = useListAddress();
  const carriers = params.has('mine') ? 'carrier' : 'available';
  const source = useVisit().area === 'client' ? 'client' : carriers;
  const tenders = useTenders(source, { ...paging, q });
  return (
    <>
      <PageHeader
        title={t('shell.tenders')}
        subtitle={t(source === 'client' ? 'tenders.subtitle.client' : 'tenders.subtitle.carrier')}
        total={tenders.data?.total}
        action={
          source === 'client' && (
            <OnDuty duty="operations">
              <Button variant="contained" startIcon={<AddIcon />} component={Link} to="/client/tenders/add">
                {t('tenders.add')}
              </Button>
            </OnDuty>
          )
        }
      />
      {source !== 'client' && (
        <Tabs
          value={source}
          onChange={(_event, chosen) => change({ mine: chosen === 'carrier' ? 'true' : '' })}
        >
          <Tab value="available" label={t('tenders.available')} />
          <Tab value="carrier" label={t('tenders.mine')} />
        </Tabs>
      )}
      <Stack direction="row" sx={{ maxWidth: 640 }}>
        <SearchBox label={t('tenders.search')} />
      </Stack>
      <PagedList
        query={tenders}
        empty={
          <EmptyState
            icon={<TenderIcon />}
            title={t(q ? 'common.picker.noMatch' : 'tenders.empty')}
            hint={q ? undefined : t(`tenders.emptyHint.${source}`)}
          />
        }
      >
        {(items) => (
          <DividedList>
            {items.map((tender) => (
              <TenderRow key={tender._id} tender={tender} />
            ))}
          </DividedList>
        )}
      </PagedList>
    </>
  );
}
