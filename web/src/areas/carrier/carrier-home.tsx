import TruckIcon from '@mui/icons-material/LocalShippingOutlined';
import { Button, Stack } from '@mui/material';
import { type ReactNode, Suspense } from 'react';
import { Link } from 'react-router';
import { FLEET_KINDS, type FleetKind } from '@domain/fleet/fleet';
import { REACH_LABELS } from '../../features/accounts/auth/reach-labels/catalogue';
import { WaitingCallOffs } from '../../features/freight/call-offs/waiting-call-offs';
import { TodaySummary } from '../../features/freight/control-room/today-summary';
import { Earnings } from '../../features/ledger/earnings';
import { useMyDrivers, useMyTrucks } from '../../features/fleet/fleet-queries';
import { PaperWarnings } from '../../features/fleet/paper-warnings';
import { ShipmentList } from '../../features/freight/shipments/shipment-list';
import { lazyLabelled } from '../../shared/i18n/lazy-labelled';
import { useLocale } from '../../shared/i18n/locale';
import { OnDuty } from '../../shared/routing/duty';
import { useVisit } from '../../shared/routing/visit';
import { EmptyState } from '../../shared/ui/empty-state';
import { PageHeader } from '../../shared/ui/heading';
import { WaitingForYou } from '../pages/waiting-for-you';

const GetStarted = lazyLabelled(() => import('./get-started'), REACH_LABELS);

/** An offer names a truck and a driver, so a carrier that lacks either is led to add it. */
function FleetSetup({ kinds }: { kinds: readonly FleetKind[] }): ReactNode {
  const { t } = useLocale();
  const fleet = { truck: useMyTrucks({ limit: 1 }), driver: useMyDrivers({ limit: 1 }) };
  const lacking = kinds.filter((kind) => fleet[kind].data?.total === 0);
  if (lacking.length === 0) return null;
  return (
    <EmptyState
      icon={<TruckIcon />}
      title={t('fleet.crew.setUp')}
      hint={t('fleet.crew.setUpHint')}
      action={
        <Stack direction="row" spacing={1}>
          {lacking.map((kind) => (
            <Button key={kind} variant="contained" component={Link} to={`/carrier/${kind}s`}>
              {t(`fleet.crew.add.${kind}`)}
            </Button>
          ))}
        </Stack>
      }
    />
  );
}

export function CarrierHome(): ReactNode {
  const { t } = useLocale();
  const { isIndependent, teamRole } = useVisit().user;
  const isOwnerDriver = isIndependent && teamRole === 'owner';
  return (
    <>
      <PageHeader title={t('shell.home')} subtitle={t('shell.homeSubtitle.carrier')} action={<Earnings />} />
      <Suspense>{isOwnerDriver && <GetStarted />}</Suspense>
      <OnDuty duty="operations">
        <FleetSetup kinds={isOwnerDriver ? ['driver'] : FLEET_KINDS} />
      </OnDuty>
      <TodaySummary side="carrier" />
      <WaitingCallOffs />
      <WaitingForYou side="carrier" />
      <PaperWarnings />
      <ShipmentList source="requests" />
    </>
  );
}
