import { FleetMemberView } from '../bookings/fleet.views.js';

export class TruckView extends FleetMemberView {
  plateNumber!: string;
  truckType!: string;
  /** To be passed over while that driver is archived. */
  usualDriverId?: string;
  registrationExpiry?: string;
  insuranceExpiry?: string;
  /** Of the Naql operating card. */
  operatingCardExpiry?: string;
  opalFile?: string;
  standardFile?: string;
}
