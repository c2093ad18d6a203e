/** Each would refuse or hold back what an earlier release let through, so each is off until an admin turns it on. */
export const SAFEGUARDS = [
  'reviewUnverifiedDeliveries',
  'onlyVerifiedCarriersMayBookNow',
  'onlyVerifiedCarriersArePaid',
  'secondAdminApproves',
  'adminsNeedSecondFactor',
] as const;
export type Safeguard = (typeof SAFEGUARDS)[number];

/** What invoices and clients need of the operator before the first real charge. */
export const OPERATOR_DETAILS = [
  'operatorAddress',
  'operatorVatNumber',
  'operatorIban',
  'operatorPostalAddress',
] as const;
