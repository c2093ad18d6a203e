import { Prop } from '@nestjs/mongoose';
import type { FieldErrors } from '../../../domain/errors.js';
import type {
  FieldWarnings,
  ImportKind,
  SheetKind,
  RowOutcome,
} from '../../../domain/integrations/imports/imports.js';
import type { Actor } from '../../../platform/access/actor.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Stored } from '../../../platform/database/models.js';

export type Counts = Record<RowOutcome, number>;
/** By field, in the form that the record's `create` takes. */
export type Values = Record<string, string | number>;

export interface FileColumn {
  letter: string;
  heading: string;
  field?: string;
  sample?: string;
  isHidden?: boolean;
  isRemembered?: boolean;
}

/** One file that was sent for real. It and its rows are kept for a while, and the records it made for good. */
@Stored('imports')
export class Import {
  _id!: Id;
  @IdProp() accountId!: Id;
  /** Its sender, in whose name the job adds the records. */
  @Prop({ type: Object, required: true }) actor!: Actor;
  @Prop({ type: String, required: true }) kind!: ImportKind;
  @Prop({ type: String, required: true }) status!: 'running' | 'done';
  @Prop({ type: String }) fileName!: string;
  @Prop({ type: String }) sheet?: string;
  @Prop({ type: [Object], default: undefined }) sheets?: { name: string; hasRecords: boolean }[];
  @Prop({ type: String }) encoding?: string;
  @Prop({ type: Number }) hiddenRowCount?: number;
  @Prop({ type: [Object] }) columns!: FileColumn[];
  @Prop({ type: Object, required: true }) counts!: Counts;
  /** Written by every step, which makes two runs of one import conflict. */
  @Prop({ type: Date, required: true }) advancedAt!: Date;
  @Prop({ type: Date, required: true }) expiresAt!: Date;
  @Prop({ type: Date, required: true }) created_at!: Date;
}

@Stored('import_rows')
export class ImportRow {
  _id!: Id;
  @IdProp() importId!: Id;
  @Prop({ type: Number, required: true }) line!: number;
  @Prop({ type: Object }) values!: Values;
  /** Mongoose keeps the name `errors` for itself. */
  @Prop({ type: Object }) problems!: FieldErrors;
  @Prop({ type: Object }) warnings?: FieldWarnings;
  @Prop({ type: String, required: true }) outcome!: RowOutcome;
  /** What makes it the same as a row of another file. */
  @Prop({ type: String }) key?: string;
  /** The record that it made, or that was there already. */
  @IdProp({ required: false }) recordId?: Id;
  @Prop({ type: Date, required: true }) expiresAt!: Date;
}

/** Remembers that a row has become a load, for as long as the account lasts. */
@Stored('imported_loads')
export class ImportedLoad {
  /** The row's key. Two imports that hold the same row meet here. */
  @Prop({ type: String }) _id!: string;
  @IdProp() accountId!: Id;
  @IdProp() shipmentId!: Id;
}

/** What an account's people have said that their headings mean, the latest last. */
@Stored('column_choices')
export class RememberedColumns {
  _id!: Id;
  @IdProp() accountId!: Id;
  @Prop({ type: String, required: true }) kind!: SheetKind;
  /** An empty field leaves the column unread. */
  @Prop({ type: [Object] }) choices!: { heading: string; field: string }[];
}
