export const counters = {
  send: 'Send the counter-offer',
  standing: 'Its price is %{price}.',
  yourTurn: 'Your turn: the client offers %{price}.',
  theirTurn: 'Waiting for the carrier to answer the counter-offer.',
  awaitingCarriers: 'Each offer has a counter-offer that waits for its carrier.',
  action: {
    counter: 'Counter-offer',
    accept_counter: 'Accept the counter-offer',
    decline_counter: 'Decline the counter-offer',
  },
  answer: { accept: 'Accept', revise: 'Revise', decline: 'Decline' },
  consequence: {
    counter:
      'This commits you to nothing, and you can still take the carrier’s price. Counter-offer %{number} of at most %{limit}.',
    accept_counter:
      'Your offer goes from %{standing} to %{asked}. Nothing is agreed until the client accepts it.',
    decline_counter: 'The client is told that you decline %{asked}. Your offer stays at %{standing}.',
  },
  done: {
    counter: 'Your counter-offer has been sent',
    accept_counter: 'Your offer now stands at the client’s price',
    decline_counter: 'The counter-offer has been declined',
  },
  history: {
    title: 'Prices so far, excluding VAT',
    offer: 'Carrier’s offer',
    counter: 'Client’s counter-offer',
  },
  status: {
    open: 'Waiting for the carrier',
    accepted: 'Accepted by the carrier',
    declined: 'Declined by the carrier',
    replaced: 'Replaced by the client',
    ended: 'Ended without an answer',
  },
  cost: {
    title: 'What you would pay',
    vatIfAny: 'VAT, if the carrier charges it',
    atMost: 'At most',
  },
  bookNow: {
    section: 'Price (optional)',
    explanation:
      'The first eligible carrier can take the load at this price without asking you, and the total is then held from your credit.',
    inputHint: 'Excluding VAT. Leave it empty to take offers only.',
    short: 'Your credit does not cover this total. A booking fails unless it is covered by then.',
    set: 'Set a price',
    change: 'Change or remove',
    hint: {
      unset: 'Name a price, and the first eligible carrier can take the load without waiting for you.',
      set: 'Excluding VAT. The first eligible carrier can take the load at this price.',
      carrier: 'Excluding VAT. The first carrier to book gets the load.',
    },
    confirm: 'Book this load',
    consequence:
      'The load is yours at once, and your truck and driver are booked. Backing out later counts against you.',
    done: 'The load is yours',
  },
};
