import { Prop } from '@nestjs/mongoose';
import type { ApprovalKind, ApprovalStatus } from '../../../domain/back-office/approvals.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Stored } from '../../../platform/database/models.js';
import type { Payee } from '../../billing/payouts/payout.schema.js';

/** A movement of money that one admin has asked for. It holds and posts nothing until another approves it. */
@Stored('approvals')
export class Approval {
  _id!: Id;
  @Prop({ type: String, required: true }) kind!: ApprovalKind;
  @Prop({ type: String, required: true }) status!: ApprovalStatus;
  /** The fields of the call, as they were read. */
  @Prop({ type: Object }) order?: Record<string, unknown>;
  /** Of the kind and the order, so that asking twice makes one request. */
  @Prop({ type: String, required: true }) fingerprint!: string;

  /** What the approver is shown. */
  @IdProp({ required: false }) accountId?: Id;
  @Prop({ type: Number }) amountBaisa?: number;
  @Prop({ type: String }) reference?: string;
  /** Of a payout run: whom it will pay, and once it is approved, what it could not. */
  @Prop({ type: Object }) payees?: Payee[];

  @IdProp() requestedBy!: Id;
  @IdProp({ required: false }) decidedBy?: Id;
  /** Why it was declined. */
  @Prop({ type: String }) answer?: string;
  /** Of the payout run that it led to. */
  @IdProp({ required: false }) runId?: Id;
  @Prop({ type: Date }) decidedAt?: Date;
  @Prop({ type: Date, required: true }) created_at!: Date;
}
