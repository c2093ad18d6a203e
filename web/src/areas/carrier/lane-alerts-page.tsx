import AlertIcon from '@mui/icons-material/AddAlertOutlined';
import AddIcon from '@mui/icons-material/AddOutlined';
import { Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useLaneAlerts } from '../../features/freight/lane-alerts/lane-alert-calls';
import { LaneAlertDialog } from '../../features/freight/lane-alerts/lane-alert-dialog';
import { LaneAlertEntry } from '../../features/freight/lane-alerts/lane-alert-entry';
import { useLocale } from '../../shared/i18n/locale';
import { OnDuty } from '../../shared/routing/duty';
import { DividedList } from '../../shared/ui/divided-list';
import { EmptyState } from '../../shared/ui/empty-state';
import { QueryView } from '../../shared/ui/query-view';
import { BoardTabs, TabIntro } from './board-tabs';

export default function LaneAlertsPage(): ReactNode {
  const { t } = useLocale();
  const query = useLaneAlerts();
  const [isAdding, setIsAdding] = useState(false);
  const addButton = (
    <OnDuty duty="operations">
      <Button variant="contained" startIcon={<AddIcon />} onClick={() => setIsAdding(true)}>
        {t('laneAlerts.add')}
      </Button>
    </OnDuty>
  );
  return (
    <>
      <BoardTabs tab="alerts" title={t('laneAlerts.title')} />
      <TabIntro text={t('laneAlerts.subtitle')} action={addButton} />
      <QueryView query={query}>
        {(alerts) =>
          alerts.length === 0 ? (
            <EmptyState icon={<AlertIcon />} title={t('laneAlerts.empty')} hint={t('laneAlerts.emptyHint')} />
          ) : (
            <DividedList>
              {alerts.map((alert) => (
                <LaneAlertEntry key={alert._id} alert={alert} />
              ))}
            </DividedList>
          )
        }
      </QueryView>
      {isAdding && <LaneAlertDialog onClose={() => setIsAdding(false)} />}
    </>
  );
}
