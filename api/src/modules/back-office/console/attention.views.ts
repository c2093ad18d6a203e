/** Each counts, up to 100, the list that is named with it. */
export class AttentionView {
  /** partners, `{"isVerified":false,"isBlocked":false}` */
  carriersToVerify!: number;
  /** `company-papers` with `status: pending`. */
  papersToReview!: number;
  /** top-ups, `{"status":"pending"}` */
  topUpsToConfirm!: number;
  /** shipments, `{"hasNoOffers":true}` */
  loadsWithNoOffers!: number;
  /** shipments, `{"isLate":true}` */
  lateTrips!: number;
  /** shipments, `{"isDisputed":true}` */
  disputes!: number;
  /** proposals, `{"isReferred":true}` */
  extrasToDecide!: number;
  /** bills, `{"overdue":true}` */
  overdueBills!: number;
  /** payouts, `{"status":"pending"}` */
  payoutsToConfirm!: number;
  /** statement-lines, `{"status":"waiting"}` */
  linesToMatch!: number;
  /** approvals, `{"status":"pending"}` */
  approvalsToDecide!: number;
  /** contact-messages, `{"status":"new"}` */
  newMessages!: number;
}
