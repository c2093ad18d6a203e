import type { UseMutationResult } from '@tanstack/react-query';
import type { components, paths } from './schema.generated';

export type Schemas = components['schemas'];

export type User = Schemas['UserView'];
export type Session = Schemas['SessionView'];
export type Party = Schemas['PartyView'];
export type Contract = Schemas['ContractView'];
export type ContractOffer = Schemas['ContractOfferView'];
export type Contact = Schemas['ContactView'];
export type Shipment = Schemas['ShipmentView'];
export type ShipmentOffer = Schemas['ShipmentOfferView'];
export type OrderOffer = Schemas['OrderOfferView'];
/** On a load, with its truck named, or on an order, without. */
export type LoadOffer = ShipmentOffer | OrderOffer;
export type ShipmentStop = Schemas['StopView'];
export type Proposal = Schemas['ProposalView'];
export type StopClock = Schemas['StopClockView'];
export type Breakdown = Schemas['BreakdownView'];
export type Balance = Schemas['BalanceView'];
export type Settings = Schemas['SettingsView'];
export type TimelineRow = Schemas['TimelineRowView'];
export type Notice = Schemas['NotificationView'];

type Routes = {
  [Path in keyof paths as Path extends `/api/v0.1${infer Route}` ? Route : never]: paths[Path];
};

export type QueryOf<Route extends keyof Routes> = Routes[Route] extends {
  get: { parameters: { query?: infer Query } };
}
  ? NonNullable<Query>
  : never;

export type BodyOf<
  Route extends keyof Routes,
  Method extends 'post' | 'put',
> = Routes[Route][Method] extends { requestBody?: { content: infer Content } }
  ? Content[keyof Content]
  : never;

export type Command<Input, Answer = unknown> = UseMutationResult<Answer, Error, Input>;
