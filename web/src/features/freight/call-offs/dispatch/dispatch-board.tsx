import DoneIcon from '@mui/icons-material/TaskAltOutlined';
import { Alert, Button, Card, Checkbox, FormControlLabel, Stack, Switch, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Day } from '@domain/core/calendar';
import type { Shipment } from '../../../../shared/api/types';
import { formatDate, formatFullWeekday } from '../../../../shared/format/dates';
import { useLocale } from '../../../../shared/i18n/locale';
import { DividedList } from '../../../../shared/ui/divided-list';
import { EmptyState } from '../../../../shared/ui/empty-state';
import { Section } from '../../../../shared/ui/heading';
import { TripWarnings } from '../../shipments/trip-warnings';
import type { Fleet } from './crew-plan';
import { DispatchRow, reasonOf } from './dispatch-row';
import { type Dispatch, useDispatch } from './use-dispatch';

const FOOT = {
  position: 'sticky',
  bottom: 8,
  zIndex: 2,
  alignItems: 'center',
  justifyContent: 'space-between',
  px: 2,
  py: 1,
  boxShadow: '0 6px 20px rgb(7 55 51 / 16%)',
};

function PickupDay({ day, dispatch }: { day: Day; dispatch: Dispatch }): ReactNode {
  const { t, language } = useLocale();
  const rows = dispatch.rows.filter(({ firstDay }) => firstDay === day);
  const ready = rows.filter(dispatch.hasCrew);
  const isAllChosen = ready.length > 0 && ready.every((row) => dispatch.chosen.includes(row));
  return (
    <Section
      title={`${formatFullWeekday(day, language)} ${formatDate(day, language)}`}
      total={rows.length}
      action={
        <FormControlLabel
          label={t('callOffs.dispatch.chooseAll')}
          disabled={ready.length === 0}
          sx={{ mr: 0 }}
          control={
            <Checkbox checked={isAllChosen} onChange={(_event, isOn) => dispatch.choose(ready, isOn)} />
          }
        />
      }
    >
      <DividedList>
        {rows.map((row) => (
          <DispatchRow key={row._id} row={row} dispatch={dispatch} />
        ))}
      </DividedList>
    </Section>
  );
}

function Foot({
  dispatch: { chosen, rows, refusals, isSending, confirmChosen },
}: {
  dispatch: Dispatch;
}): ReactNode {
  const { t } = useLocale();
  return (
    <Card component={Stack} direction="row" spacing={1.5} sx={FOOT}>
      <div role="status">
        <Typography variant="body2" sx={{ fontWeight: 500 }}>
          {t('callOffs.dispatch.chosen', { chosen: chosen.length, total: rows.length })}
        </Typography>
        {refusals.length > 0 && (
          <Typography variant="body2" color="error">
            {t('callOffs.dispatch.refused', { total: refusals.length })}
          </Typography>
        )}
      </div>
      <Button variant="contained" disabled={chosen.length === 0} loading={isSending} onClick={confirmChosen}>
        {t('callOffs.dispatch.confirm')}
      </Button>
    </Card>
  );
}

/** The loads that wait for a crew, day by day, each with a suggested truck and driver. */
export function DispatchBoard({ shipments, fleet }: { shipments: Shipment[]; fleet: Fleet }): ReactNode {
  const { t } = useLocale();
  const dispatch = useDispatch(shipments, fleet);
  const { rows, refusals } = dispatch;
  const days = [...new Set(rows.map(({ firstDay }) => firstDay))];
  // A load that lapsed or was cancelled meanwhile has no row left to explain it.
  const gone = refusals.filter(({ shipmentId }) => !rows.some(({ _id }) => _id === shipmentId));

  return (
    <>
      {gone.map((refusal) => (
        <Alert key={refusal.shipmentId} severity="error">
          <bdi dir="ltr">{refusal.number}</bdi>: {t(reasonOf(refusal))}
        </Alert>
      ))}
      {dispatch.tight.map((shipment) => (
        <TripWarnings key={shipment._id} shipment={shipment} only="drive_too_long" />
      ))}
      {rows.some(({ pickUpDate }) => pickUpDate.includes('T')) && (
        <FormControlLabel
          label={t('fleet.crew.sameDay')}
          control={
            <Switch
              checked={dispatch.allowSameDay}
              onChange={(_event, isOn) => dispatch.setAllowSameDay(isOn)}
            />
          }
        />
      )}
      {days.map((day) => (
        <PickupDay key={day} day={day} dispatch={dispatch} />
      ))}
      {rows.length > 0 ? (
        <Foot dispatch={dispatch} />
      ) : (
        <EmptyState
          icon={<DoneIcon />}
          title={t('callOffs.dispatch.empty')}
          hint={t('callOffs.dispatch.emptyHint')}
          action={
            <Button variant="outlined" component={Link} to="/carrier/week-board">
              {t('fleet.board.title')}
            </Button>
          }
        />
      )}
    </>
  );
}
