export default {
  orders: {
    title: 'The order',
    covered: '%{covered} of %{total} covered',
    wanted: 'Trucks still wanted: %{count}',
    cancelled: 'Cancelled: %{count}',
    trucks: 'Trucks: %{count}',
    truckOf: 'Truck %{number} of %{total}',
    truckCount: 'Number of trucks',
    truckCountHint: 'Ask for several, and carriers offer as many as they have.',
    perTruckHint: 'The quantity, weight and price are those of one truck.',
    editedAsOne: 'Changes to the route and cargo apply to every truck of the order',
    makeOffer: 'Offer trucks',
    nameLater: 'Name the truck later',
    namedLater: 'Named after acceptance',
    pricePerTruck: 'Price for each truck',
    aTruck: 'a truck',
    offered: 'Trucks offered',
    alreadyAccepted: 'Already accepted',
    accepted: '%{accepted} of %{total} accepted',
    toAccept: 'Trucks to accept',
    upTo: 'Up to %{count}',
    totalFor: 'Total for all %{count}',
    book: 'Book these trucks',
    assignAll: 'Name the trucks (%{count})',
    awaitingCrew: 'Awarded. The carrier must name a truck and a driver by %{time}.',
    cancelOne: 'Cancel this truck',
    cancelRest: 'Cancel the trucks not covered',
    consequence: {
      offer:
        'If the client accepts, you name a truck and a driver for each load. Missing that deadline counts against you.',
      book: 'The loads are yours at once, and you then name a truck and a driver for each. Missing that deadline counts against you.',
      accept:
        'The total is held from your credit now, and each truck is paid after its delivery. If the carrier does not name a truck in time, that load returns to the market and its hold is released.',
      backOut:
        'You give this load back, and it returns to the market. It counts against your record, and cannot be undone.',
      cancel:
        'The trucks that no carrier has taken are cancelled, free of charge. The covered ones go ahead. This cannot be undone.',
    },
    done: {
      assign: 'The truck is named. Send the driver the link.',
      book: 'The loads are yours. Name their trucks next.',
      cancel: 'The trucks not covered have been cancelled',
    },
    truckToCome: 'Truck to be named',
  },
  errors: {
    too_many_trucks: 'The order no longer needs that many trucks',
    more_than_offered: 'The carrier did not offer that many trucks',
    no_fitting_truck: 'The carrier’s fleet has no truck that fits this load',
    too_few_trucks: 'You do not have that many fitting trucks',
    assignment_lapsed: 'The time to name a truck for this load has passed',
  },
  timeline: {
    shipment_awarded: 'Awarded; truck to be named',
    shipment_assigned: 'Truck and driver named',
    assignment_missed: 'No truck named in time; open to offers again',
  },
};
