import { comparisonKeyOf } from '../../../domain/core/input/identifiers.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Contract } from '../../contracts/contracts/contract.schema.js';
import { type CallOffSource, sourceAmong } from '../../freight/call-offs/lane-routing.js';
import type { FieldNamer } from '../../freight/shipments/load-checks.js';
import type { LoadDetails } from '../../freight/shipments/load-details.js';

/** What a row's Contract cell names: one contract, or all those of a tender, whose lanes' carriers then take turns. */
export interface NamedContracts {
  _id: Id;
  number: string;
  contracts: Contract[];
}

/** By id, and by number with or without its zeros. A contract's also goes without its letters. */
export async function contractsByName(
  batches: AsyncIterable<Contract[]>,
): Promise<Map<string, NamedContracts>> {
  const byName = new Map<string, NamedContracts>();
  const know = (named: NamedContracts, ...further: string[]): void => {
    for (const name of [named._id.toHexString(), named.number, named.number.replace(/-0+/, ''), ...further])
      byName.set(comparisonKeyOf(name), named);
  };
  for await (const contracts of batches) {
    for (const contract of contracts) {
      const { _id, number, rateCard } = contract;
      know({ _id, number, contracts: [contract] }, number.replace(/^\D+0*/, ''));
      if (!rateCard) continue;
      const others = byName.get(comparisonKeyOf(rateCard.tenderNumber))?.contracts ?? [];
      know({ _id: rateCard.tenderId, number: rateCard.tenderNumber, contracts: [...others, contract] });
    }
  }
  return byName;
}

export function sourceIn(
  { number, contracts }: NamedContracts,
  load: LoadDetails,
  name: FieldNamer,
): CallOffSource {
  const source = sourceAmong(contracts, load, name);
  return { ...source, isShared: number !== source.contract.number };
}
