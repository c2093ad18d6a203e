import { Module } from '@nestjs/common';
import { ContractOffersModule } from './contract-offers/contract-offers.module.js';
import { ContractsModule } from './contracts/contracts.module.js';
import { MonthlyFeesModule } from './monthly-fees/monthly-fees.module.js';
import { TendersModule } from './tenders/tenders.module.js';

const MODULES = [ContractsModule, MonthlyFeesModule, ContractOffersModule, TendersModule];

@Module({ imports: MODULES, exports: MODULES })
export class ContractingModule {}
