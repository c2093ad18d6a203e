import shell from '../../areas/shell/labels.ar';
import profile from '../../features/accounts/profile/labels.ar';
import contractOffers from '../../features/contracts/contract-offers/labels.ar';
import contracts from '../../features/contracts/contracts/labels.ar';
import notifications from '../../features/core/notifications/labels.ar';
import offers from '../../features/core/offers/labels.ar';
import sheets from '../../features/core/sheets/labels.ar';
import fleet from '../../features/fleet/labels.ar';
import callOffs from '../../features/freight/call-offs/labels.ar';
import controlRoom from '../../features/freight/control-room/labels.ar';
import orders from '../../features/freight/orders/labels.ar';
import shipmentOffers from '../../features/freight/shipment-offers/labels.ar';
import shipments from '../../features/freight/shipments/labels.ar';
import trips from '../../features/freight/trips/labels.ar';
import ledger from '../../features/ledger/labels.ar';
import table from '../../shared/ui/table/labels.ar';
import type en from './product.en';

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
] as const satisfies typeof en;
