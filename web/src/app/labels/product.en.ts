import shell from '../../areas/shell/labels.en';
import profile from '../../features/accounts/profile/labels.en';
import contractOffers from '../../features/contracts/contract-offers/labels.en';
import contracts from '../../features/contracts/contracts/labels.en';
import notifications from '../../features/core/notifications/labels.en';
import offers from '../../features/core/offers/labels.en';
import sheets from '../../features/core/sheets/labels.en';
import fleet from '../../features/fleet/labels.en';
import callOffs from '../../features/freight/call-offs/labels.en';
import controlRoom from '../../features/freight/control-room/labels.en';
import orders from '../../features/freight/orders/labels.en';
import shipmentOffers from '../../features/freight/shipment-offers/labels.en';
import shipments from '../../features/freight/shipments/labels.en';
import trips from '../../features/freight/trips/labels.en';
import ledger from '../../features/ledger/labels.en';
import table from '../../shared/ui/table/labels.en';

export default [
  table,
  notifications,
  sheets,
  offers,
  ledger,
  fleet,
  profile,
  contracts,
  contractOffers,
  shipments,
  shipmentOffers,
  orders,
  callOffs,
  trips,
  controlRoom,
  shell,
] as const;
