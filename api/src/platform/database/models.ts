import type { DynamicModule, Type } from '@nestjs/common';
import { DefinitionsFactory, MongooseModule, Prop, Schema, SchemaFactory } from '@nestjs/mongoose';
import { Schema as MongooseSchema } from 'mongoose';
import { Clock } from '../clock.js';
import { forgetReadsOf } from './open-transaction.js';
import { stampOf } from './transactions.js';

/** Marks a class as the stored shape of a collection. Its indexes belong to the migrations. */
export function Stored(collection: string): ClassDecorator {
  return (stored) => {
    Reflect.defineMetadata(Stored, collection, stored);
    Schema({ collection, versionKey: false })(stored);
  };
}

export function collectionOf(stored: Type): string {
  return Reflect.getMetadata(Stored, stored) as string;
}

/** Marks a class as the shape of a part of a record, for `@PartProp`. */
export function Part(): ClassDecorator {
  return Schema();
}

export function PartProp(part: Type, { isList = false } = {}): PropertyDecorator {
  const schema = new MongooseSchema(DefinitionsFactory.createForClass(part), { _id: false });
  return Prop({ type: isList ? [schema] : schema });
}

const QUERIES_THAT_WRITE = [
  'updateOne',
  'updateMany',
  'replaceOne',
  'deleteOne',
  'deleteMany',
  'findOneAndUpdate',
  'findOneAndReplace',
  'findOneAndDelete',
] as const;

function schemaOf(stored: Type): MongooseSchema {
  const forget = (): void => forgetReadsOf(collectionOf(stored));
  return SchemaFactory.createForClass(stored)
    .pre([...QUERIES_THAT_WRITE], forget)
    .pre('save', forget)
    .pre('insertMany', forget)
    .pre('bulkWrite', forget);
}

/** Gives a module its own models, for `@InjectModel(Class.name)`. */
export function withModels(...classes: Type[]): DynamicModule {
  return MongooseModule.forFeature(
    classes.map((stored) => ({ name: stored.name, schema: schemaOf(stored) })),
  );
}

/** As `withModels`, for a record whose every write sets its `updated_at`. */
export function withStampedModel(stored: Type): DynamicModule {
  const useFactory = (clock: Clock): MongooseSchema =>
    schemaOf(stored).set('timestamps', {
      createdAt: 'created_at',
      updatedAt: 'updated_at',
      currentTime: () => stampOf(clock),
    });
  return MongooseModule.forFeatureAsync([{ name: stored.name, inject: [Clock], useFactory }]);
}
