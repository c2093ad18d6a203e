import { Prop } from '@nestjs/mongoose';
import { Schema, Types } from 'mongoose';

export type Id = Types.ObjectId;

export function newId(): Id {
  return new Types.ObjectId();
}

export function toId(hex: string): Id {
  return Types.ObjectId.createFromHexString(hex);
}

export function IdProp(options: { required?: boolean } = {}): PropertyDecorator {
  return Prop({ type: Schema.Types.ObjectId, required: options.required ?? true });
}

export function IdListProp(): PropertyDecorator {
  return Prop({ type: [Schema.Types.ObjectId] });
}

export function lookupIn<T extends { _id: Id }>(records: T[]): (id: Id) => T | undefined {
  const byId = new Map(records.map((record) => [record._id.toHexString(), record]));
  return (id) => byId.get(id.toHexString());
}

export function isAmong(ids: Id[], id: Id | undefined): boolean {
  return ids.some((each) => each.equals(id));
}

/** Each once, under its hexadecimal form. */
export function distinctIds(ids: Id[]): Map<string, Id> {
  return new Map(ids.map((id) => [id.toHexString(), id]));
}
