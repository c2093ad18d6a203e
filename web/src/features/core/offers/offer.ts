import type { ReactNode } from 'react';
import type { ContractOffer, LoadOffer } from '../../../shared/api/types';

export type Offer = LoadOffer | ContractOffer;

/** The part of an offer's card that the page fills. */
export type AboutCarrier = (carrierId: string) => ReactNode;
