export default {
  contractOffers: {
    list: 'List Of Offers',
    empty: 'No offers submitted',
    noneOfMineHint: 'Name your price and start date. Other carriers cannot see them.',
    closed: 'This contract has been cancelled or offered to a carrier',
    add: 'Add Offer',
    clientOffers: 'The client offers',
    priceExVat: 'Price, excluding VAT',
    ownFile: 'Your own terms (optional)',
    sentOn: 'Sent %{date}',
    useSameContract: 'Use the same contract file',
    contractToSign: 'Contract for the carrier to sign',
    status: {
      pending: 'Pending',
      accepted: 'Accepted',
      rejected: 'Rejected',
    },
    file: {
      offerContractFile: 'Offer contract',
      finalContractFile: 'Client contract',
      signedContractFile: 'Signed contract',
    },
    steps: 'Negotiation steps',
    step: {
      offer: 'Offer',
      initial_acceptance: 'Acceptance',
      sign: 'Signature',
      award: 'Award',
    },
    yourTurn: {
      initial_acceptance: 'Your turn: review this offer.',
      sign: 'Your turn: sign the client’s contract.',
      award: 'Your turn: check the signed contract.',
    },
    theirTurn: {
      initial_acceptance: 'Waiting for the client’s initial acceptance.',
      sign: 'Waiting for the carrier to sign.',
      award: 'Waiting for the client to award the contract.',
    },
    sendOwn: 'Send my own contract',
  },
  errors: {
    offer_not_editable: 'An offer cannot be edited after its initial acceptance',
    offer_not_signed: 'The carrier has not signed the contract yet',
  },
  timeline: {
    offer_initially_accepted: 'Initial acceptance given',
    offer_signed: 'Contract signed',
    offer_restarted: 'Negotiation restarted',
    offer_awarded: 'Contract awarded',
  },
};
