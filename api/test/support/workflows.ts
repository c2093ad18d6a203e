import { payoutWorkflow, topUpWorkflow } from '../../src/domain/billing/transfer-workflows.js';
import { contractOfferWorkflow } from '../../src/domain/contracts/contract-offer-workflow.js';
import { contractWorkflow } from '../../src/domain/contracts/contract-workflow.js';
import { tenderWorkflow } from '../../src/domain/contracts/tender-workflow.js';
import { orderOfferWorkflow } from '../../src/domain/freight/order-offer-workflow.js';
import { proposalWorkflow } from '../../src/domain/freight/proposal-workflow.js';
import { shipmentOfferWorkflow } from '../../src/domain/freight/shipment-offer-workflow.js';
import { shipmentWorkflow } from '../../src/domain/freight/shipment-workflow.js';

/** Every table, by the title of its diagram in the manual. */
export const WORKFLOWS = {
  Contract: contractWorkflow,
  'Contract offer': contractOfferWorkflow,
  Tender: tenderWorkflow,
  Shipment: shipmentWorkflow,
  'Shipment offer': shipmentOfferWorkflow,
  'Order offer': orderOfferWorkflow,
  Proposal: proposalWorkflow,
  'Top-up': topUpWorkflow,
  Payout: payoutWorkflow,
};

/** The state that an action leads to, or the key of its refusal. */
export function verdictOn(workflow, action, situation) {
  try {
    return workflow.decide(action, situation).to;
  } catch (error) {
    if (!error.key) throw error;
    return error.key;
  }
}
