import AddIcon from '@mui/icons-material/AddOutlined';
import CarrierIcon from '@mui/icons-material/HandshakeOutlined';
import { Button, Card, Stack } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { WIDE_AUDIENCES } from '@domain/core/audiences';
import { CarrierEntry } from '../../features/core/network/carrier-entry';
import { CarrierInvitations, InviteCarrierDialog } from '../../features/core/network/carrier-invitations';
import {
  type NetworkCarrier,
  useCarrierSearch,
  useMyCarriers,
  useSetDefaultAudience,
} from '../../features/core/network/network-calls';
import { useLocale } from '../../shared/i18n/locale';
import { OnDuty } from '../../shared/routing/duty';
import { useListAddress } from '../../shared/routing/list-address';
import { useVisit } from '../../shared/routing/visit';
import { CARD_PADDING } from '../../shared/theme/styles';
import { ChoiceBox } from '../../shared/ui/choice-box';
import { DividedList } from '../../shared/ui/divided-list';
import { EmptyState } from '../../shared/ui/empty-state';
import { Hint, PageHeader } from '../../shared/ui/heading';
import { PagedList } from '../../shared/ui/paged-list';
import { QueryView } from '../../shared/ui/query-view';
import { SearchBox } from '../../shared/ui/search-box';
import { Toolbar } from '../../shared/ui/toolbar';

function Carriers({ carriers }: { carriers: NetworkCarrier[] }): ReactNode {
  return (
    <DividedList>
      {carriers.map((carrier) => (
        <CarrierEntry key={carrier.carrierId} carrier={carrier} />
      ))}
    </DividedList>
  );
}

function Found({ q }: { q: string }): ReactNode {
  const { t } = useLocale();
  return (
    <QueryView query={useCarrierSearch(q)}>
      {(carriers) =>
        carriers.length > 0 ? (
          <Carriers carriers={carriers} />
        ) : (
          <EmptyState
            icon={<CarrierIcon />}
            title={t('network.nothingFound')}
            hint={t('network.nothingFoundHint')}
          />
        )
      }
    </QueryView>
  );
}

function DefaultAudience(): ReactNode {
  const { t } = useLocale();
  const { defaultAudience = 'market' } = useVisit().user;
  const choose = useSetDefaultAudience();
  return (
    <Card component={Stack} spacing={1} sx={{ p: CARD_PADDING }}>
      <Toolbar>
        <ChoiceBox
          label={t('network.usualAudience')}
          value={choose.isPending ? choose.variables : defaultAudience}
          choices={WIDE_AUDIENCES}
          labelOf={(kind) => t(`network.audience.${kind}`)}
          onChoose={(kind) => choose.mutate(kind)}
        />
      </Toolbar>
      <Hint>{t('network.usualAudienceHint')}</Hint>
    </Card>
  );
}

export default function CarriersPage(): ReactNode {
  const { t } = useLocale();
  const { paging, q } = useListAddress();
  const mine = useMyCarriers(paging);
  const [isInviting, setIsInviting] = useState(false);
  return (
    <>
      <PageHeader
        title={t('network.title')}
        subtitle={t('network.subtitle')}
        total={mine.data?.total}
        action={
          <OnDuty duty="operations">
            <Button variant="contained" startIcon={<AddIcon />} onClick={() => setIsInviting(true)}>
              {t('network.invite')}
            </Button>
          </OnDuty>
        }
      />
      <Stack direction="row" sx={{ maxWidth: 640 }}>
        <SearchBox label={t('network.search')} />
      </Stack>
      {q ? (
        <Found q={q} />
      ) : (
        <PagedList
          query={mine}
          empty={
            <EmptyState icon={<CarrierIcon />} title={t('network.empty')} hint={t('network.emptyHint')} />
          }
        >
          {(carriers) => <Carriers carriers={carriers} />}
        </PagedList>
      )}
      <CarrierInvitations />
      <OnDuty duty="operations">
        <DefaultAudience />
      </OnDuty>
      {isInviting && <InviteCarrierDialog onClose={() => setIsInviting(false)} />}
    </>
  );
}
