import TodayIcon from '@mui/icons-material/TodayOutlined';
import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import type { Side } from '@domain/core/roles';
import { MOST_LIVE_LOADS, TODAY_GROUPS } from '@domain/freight/today';
import { useToday } from '../../features/freight/control-room/control-room-queries';
import { GroupTiles } from '../../features/freight/control-room/group-tiles';
import { TodayBoard } from '../../features/freight/control-room/today-board';
import { PostShipmentButton } from '../../features/freight/shipments/post-shipment-button';
import { formatNumber } from '../../shared/format/numbers';
import { useLocale } from '../../shared/i18n/locale';
import { EmptyState } from '../../shared/ui/empty-state';
import { PageHeader } from '../../shared/ui/heading';
import { QueryView } from '../../shared/ui/query-view';

export default function TodayPage({ side }: { side: Side }): ReactNode {
  const { t } = useLocale();
  const today = useToday(side);
  const [params] = useSearchParams();
  const group = TODAY_GROUPS.find((each) => each === params.get('show'));
  const nextStep =
    side === 'client' ? (
      <PostShipmentButton variant="outlined" />
    ) : (
      <Button variant="outlined" component={Link} to="/carrier/load-board">
        {t('shipments.browse')}
      </Button>
    );
  return (
    <>
      <PageHeader title={t('today.title')} subtitle={t('today.subtitle')} total={today.data?.loads.length} />
      <QueryView query={today}>
        {({ counts, loads, isCut }) =>
          loads.length === 0 ? (
            <EmptyState
              icon={<TodayIcon />}
              title={t('today.empty')}
              hint={t('today.emptyHint')}
              action={nextStep}
            />
          ) : (
            <>
              <GroupTiles counts={counts} chosen={group} />
              {isCut && (
                <Alert severity="info">{t('today.cut', { count: formatNumber(MOST_LIVE_LOADS) })}</Alert>
              )}
              <TodayBoard key={group} all={loads} group={group} />
            </>
          )
        }
      </QueryView>
    </>
  );
}
