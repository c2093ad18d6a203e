export default {
  callOffs: {
    title: 'Call-offs',
    empty: 'No loads have been called off',
    emptyHint: 'Each load that the client orders under this contract appears here.',
    underContract: 'Under contract %{number}',
    ofOneContract: 'One contract only',
    prefilled: 'The addresses and cargo are those of the last call-off. Check them before you send.',
    copied:
      'Copied from %{number} as a load for the open market, outside its contract. Check the dates before you post.',
    send: 'Send the call-off',
    confirmBy: 'Confirm by %{time}',
    declineTitle: 'Decline %{number}',
    postToMarket: 'Post to the market',
    reposted: 'This load has been posted to the open market.',
    passedOn: 'You did not take this call-off, so it has passed to another carrier.',
    openReposted: 'Open the new load',
    step: {
      posted: 'Call-off',
      booked: 'Confirmation',
    },
    quote: {
      title: 'What it costs',
      needsDate: 'Choose the pickup date to see what this load costs.',
      left: 'Nothing is held for it. Included loads left in that month after this one: %{left}.',
      per_load: 'The total is held from your credit now, and paid only after delivery.',
      extra:
        'That month’s included loads are used up, so this one is extra. The total is held from your credit now, and paid only after delivery.',
      confirmBy: 'The carrier must confirm by %{time}. If it does not, you can post the load to the market.',
      offLane: 'This is not the contract’s lane or kind of truck, so the carrier may decline without blame.',
      shortNotice: 'The pickup is under four hours away, so the carrier may decline without blame.',
      first: 'Goes to %{name}',
      then: 'If declined, %{name}',
      confirmOnLane:
        'The carrier must confirm by %{time}. If it does not, the next one is asked at its own rate.',
      keepToLane: 'The lane’s rate is for its own two places and kind of truck.',
    },
    included: {
      title: 'Covered by the monthly fee',
      short: 'In the monthly fee',
      hint: 'This load has no charge of its own. Cancellation fees and deductions are figured on %{amount}.',
      returned: 'Nothing was charged for this load, and it went back to the month’s included loads.',
      yourTurn:
        'Your turn: check the proof, then confirm or dispute. Otherwise it counts as confirmed on %{time}.',
      delivered: 'Waiting for the client to confirm. Otherwise it counts as confirmed on %{time}.',
      disputed: 'The delivery is disputed. Luban will decide whether anything comes off the monthly fee.',
      confirm:
        'The monthly fee covers this load, so nothing more is paid. Once confirmed, the delivery can no longer be disputed.',
      confirmed: 'The delivery is confirmed',
      dispute:
        'Luban will decide whether anything comes off the monthly fee. The carrier will see your reason.',
      resolve_dispute:
        'The monthly fee covers this load. Whatever you set below its price comes off that fee. Both sides see your reason.',
      cancel:
        'The carrier is told, and the load goes back to the month’s included loads. This cannot be undone.',
    },
    failure: {
      declined: 'The carrier declined this call-off.',
      timed_out: 'The carrier did not confirm this call-off in time.',
      back_out: 'The carrier backed out of this call-off.',
      no_show: 'This call-off was cancelled because the truck did not come in time.',
    },
    consequence: {
      confirm: 'The truck and driver are booked, and you undertake to deliver by %{date}.',
      decline:
        'The call-off is cancelled and the client is told. It lowers your acceptance rate and counts against your record. This cannot be undone.',
      declineFreely:
        'This load is off the contract’s lane or came at short notice, so declining costs you nothing. The client is told. This cannot be undone.',
      deduction: '%{amount}, excluding VAT, comes off that month’s fee.',
      newDate: 'The pickup has passed, so choose a new one. The drop-off moves by as many days.',
      declineOnLane:
        'The load passes to the lane’s next carrier, if it has one. This lowers your acceptance rate and counts against your record, and cannot be undone.',
      declineFreelyOnLane:
        'You are not bound to take this load, so declining costs you nothing. It passes to the lane’s next carrier, if it has one.',
    },
    dispatch: {
      subtitle:
        'Check the suggested truck and driver of each load, tick the loads, and confirm them together.',
      waiting: 'Loads waiting for a truck and a driver: %{total}',
      open: 'Assign and confirm',
      empty: 'No loads are waiting',
      emptyHint:
        'Call-offs under your contracts appear here, and so do loads that you won without naming a truck.',
      pickUpAt: 'Pickup at %{time}',
      dropOffOn: 'Drop-off %{date}',
      takenBy: 'Taken by %{number}',
      noneFree: {
        truck: 'No fitting truck is free',
        driver: 'No driver is free',
      },
      choose: 'Select %{number}',
      chooseAll: 'Select all',
      chosen: '%{chosen} of %{total} selected',
      confirm: 'Confirm selected',
      confirmed: 'Loads confirmed: %{total}',
      refused: 'Not confirmed: %{total}',
      title: 'Loads to assign',
    },
    done: {
      call_off: 'The call-off has been sent to the carrier',
      confirm: 'Confirmed. Send the driver the link.',
      decline: 'The call-off has been declined',
      post_to_market: 'The load has been posted to the market',
    },
  },
  errors: {
    price_is_fixed: "A call-off is at the contract's price, so it takes none.",
    call_off_lapsed: 'The time to confirm this call-off has passed.',
    already_posted: 'This load has been posted to the market already.',
  },
  timeline: {
    shipment_called_off: 'Called off under the contract',
    call_off_confirmed: 'Call-off confirmed',
    call_off_declined: 'Call-off declined',
    call_off_timed_out: 'Not confirmed in time',
    call_off_terminated: 'Cancelled, because the contract ends',
    call_off_posted_to_market: 'Posted to the market',
    call_off_handed_back: 'Declined, and passed to the next carrier',
    call_off_unanswered: 'Not confirmed in time, and passed to the next carrier',
  },
};
