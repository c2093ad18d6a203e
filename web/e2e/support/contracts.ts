import type { Contract, ContractOffer, Session, Shipment } from '../../src/shared/api/types';
import { call, offerTerms, postContract } from './backstage';
import { CONTRACT_PDF } from './files';
import { clientWith, type Haulier, haulier, postLoad, readShipment } from './trips';

export interface Deal {
  client: Session;
  winner: Haulier;
  contract: Contract;
  offer: ContractOffer;
}

export function withPdf(field: string): FormData {
  const form = new FormData();
  form.set(field, new File([new Uint8Array(CONTRACT_PDF.buffer)], CONTRACT_PDF.name));
  return form;
}

/** Four flatbeds a month from Sohar to Salalah, between a new client that has 2,000.000 and a new carrier. */
export async function signedContract(priceOffered: number, priceOfferedRelated = 'shipment'): Promise<Deal> {
  const [client, winner] = await Promise.all([clientWith(2_000), haulier()]);
  const contract = await postContract(client, {
    averageNumberOfShipments: 4,
    period: 'month',
    origin: 'sohar',
    destination: 'salalah',
    truckType: 'flatbed-40ft',
  });
  const terms = { ...offerTerms(priceOffered), priceOfferedRelated, contractId: contract._id };
  const { data: offer } = await call<{ data: ContractOffer }>(
    'POST',
    '/contract-offers/create',
    terms,
    winner.session,
  );
  await call(
    'PUT',
    `/contract-offers/proceed-negociation/${offer._id}`,
    withPdf('finalContractFile'),
    client,
  );
  await call('PUT', `/contract-offers/sign/${offer._id}`, withPdf('signedContractFile'), winner.session);
  return { client, winner, contract, offer };
}

export async function runningContract(price: number, basis?: string): Promise<Deal> {
  const deal = await signedContract(price, basis);
  await call('PUT', `/contracts/award/${deal.contract._id}`, { offerId: deal.offer._id }, deal.client);
  return deal;
}

export async function callOff({ client, contract }: Deal, pickUpDate: string): Promise<Shipment> {
  return readShipment(await postLoad(client, { contractId: contract._id }, pickUpDate), client);
}
