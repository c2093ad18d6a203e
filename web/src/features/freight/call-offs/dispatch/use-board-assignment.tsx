import { Box, ToggleButton, Typography } from '@mui/material';
import { type ReactNode, useRef, useState } from 'react';
import type { Day } from '@domain/core/calendar';
import { countryOf } from '@domain/core/catalogues/places-abroad';
import { isolate } from '@domain/core/language';
import type { Shipment } from '../../../../shared/api/types';
import { Lane } from '../../../../shared/catalogues/lane';
import { truckTypeName } from '../../../../shared/catalogues/names';
import { formatLocal } from '../../../../shared/format/dates';
import { useLocale } from '../../../../shared/i18n/locale';
import { Hint, Section } from '../../../../shared/ui/heading';
import { rivalBookingOf, unfitnessOf } from '../../../fleet/crew-checks';
import { refreshFleet, type Truck, useMyBookings } from '../../../fleet/fleet-queries';
import type { Opening } from '../../../fleet/week-board';
import { may, tripSpanOf } from '../../shipments/shipment-state';
import { AssignDialog } from '../call-off-dialogs';
import { useWaitingCallOffs } from '../call-off-queries';

const TRAY = {
  display: 'grid',
  gap: 1,
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(230px, 100%), 1fr))',
  maxHeight: 230,
  overflowY: 'auto',
  p: 0.5,
  m: -0.5,
};

function WaitingLoad({
  load,
  isPicked,
  onPick,
}: {
  load: Shipment;
  isPicked: boolean;
  onPick: () => void;
}): ReactNode {
  const { language } = useLocale();
  return (
    <ToggleButton
      value={load._id}
      color="primary"
      selected={isPicked}
      onClick={onPick}
      sx={{
        display: 'block',
        py: 0.75,
        textAlign: 'start',
        color: 'text.primary',
        bgcolor: 'background.paper',
      }}
    >
      <Lane origin={load.pickUpPlace} destination={load.destinationPlace} />
      <Typography component="p" variant="caption">
        <bdi dir="ltr">{load.number}</bdi> ·{' '}
        {formatLocal(load.pickUpDate, language, countryOf(load.pickUpPlace))}
      </Typography>
      <Typography component="p" variant="caption" noWrap>
        {truckTypeName(load.truckType, language)}
      </Typography>
    </ToggleButton>
  );
}

interface Board {
  trucks: Truck[];
  week: { from: Day; to: Day };
  onTurn: (day: Day) => void;
}

/** The loads that wait for a crew, and the opening that the picked one makes on the week board. */
export function useBoardAssignment({
  trucks,
  week,
  onTurn,
}: Board): [tray: ReactNode, opening: Opening | undefined] {
  const { t } = useLocale();
  const tray = useRef<HTMLDivElement>(null);
  const [pickedId, setPickedId] = useState<string>();
  const [opened, setOpened] = useState<{ shipment: Shipment; truckId: string }>();
  const loads = (useWaitingCallOffs().data?.items ?? [])
    .filter((load) => may(load, 'assign') || may(load, 'confirm_call_off'))
    .sort(
      (one, other) =>
        one.pickUpDate.localeCompare(other.pickUpDate) || one.number.localeCompare(other.number),
    );
  const picked = loads.find(({ _id }) => _id === pickedId);
  // The dialog asks whether a second trip on one day is meant.
  const load = picked && { ...picked, ...tripSpanOf(picked), allowSameDay: true };
  // Its days may run on into the next week.
  const bookings = useMyBookings(
    load ? { from: load.firstDay, to: load.lastDay } : { from: week.from, to: week.to },
  ).data;

  const opening: Opening | undefined = load &&
    bookings && {
      ...load,
      truckIds: trucks
        .filter((truck) => !unfitnessOf(truck, load) && !rivalBookingOf(truck._id, load, bookings))
        .map(({ _id }) => _id),
      onChoose: (truckId) => setOpened({ shipment: picked, truckId }),
    };

  function pick(shipment: Shipment): void {
    const { firstDay } = tripSpanOf(shipment);
    setPickedId(shipment === picked ? undefined : shipment._id);
    if (shipment !== picked && (firstDay < week.from || firstDay > week.to)) onTurn(firstDay);
  }

  function close(): void {
    setOpened(undefined);
    void refreshFleet();
    // An assigned load takes its buttons with it, and the next one is chosen here.
    setTimeout(
      () => document.activeElement === document.body && tray.current?.querySelector('button')?.focus(),
    );
  }

  return [
    <>
      {loads.length > 0 && (
        <Section title={t('fleet.board.waiting')} total={loads.length}>
          <Box ref={tray} sx={TRAY}>
            {loads.map((each) => (
              <WaitingLoad key={each._id} load={each} isPicked={each === picked} onPick={() => pick(each)} />
            ))}
          </Box>
          <Hint role="status">
            {opening
              ? t('fleet.board.freeFor', { number: isolate(opening.number), count: opening.truckIds.length })
              : t('fleet.board.pick')}
          </Hint>
        </Section>
      )}
      {opened && <AssignDialog {...opened} onClose={close} />}
    </>,
    opening,
  ];
}
