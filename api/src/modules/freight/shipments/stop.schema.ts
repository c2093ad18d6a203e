import { Prop } from '@nestjs/mongoose';
import type { Stop, StopKind } from '../../../domain/freight/stops.js';
import { Part, PartProp } from '../../../platform/database/models.js';
import { StoredDate } from '../trips/trip.schema.js';

@Part()
export class StoredStop implements Stop {
  @Prop({ type: String, required: true }) kind!: StopKind;
  @Prop({ type: String, required: true }) place!: string;
  @Prop({ type: String, required: true }) address!: string;
  @PartProp(StoredDate) date!: StoredDate;
  @PartProp(StoredDate) until?: StoredDate;
  @Prop({ type: Number }) lat?: number;
  @Prop({ type: Number }) lon?: number;
  @Prop({ type: String }) contactName?: string;
  @Prop({ type: String }) contactPhone?: string;
  @Prop({ type: String }) cargo?: string;
  @Prop({ type: Number }) quantity?: number;
  @Prop({ type: Boolean }) isEmptyReturn?: boolean;
}
