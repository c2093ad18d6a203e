export const guidance = {
  guide: {
    title: 'Price guide',
    low: 'Low',
    median: 'Typical',
    high: 'High',
    loads: '%{smart_count} settled load |||| %{smart_count} settled loads',
    basis: {
      lane: 'From %{loads} on this lane in the last six months.',
      distance:
        'This lane has too few loads, so this is the rate per km of %{loads} of similar length, over %{km} km.',
    },
    meaning: 'Half of them fell between low and high. Rounded, and without VAT.',
    tooFew:
      'There are too few recent loads like this one to show prices. The guide needs ten, from three carriers.',
  },
  returns: {
    title: 'Loads for the way back',
    saves: 'Saves %{km} empty km',
    stillEmpty: '%{km} km still empty',
    deliverFirst: 'Can be awarded once you deliver',
    empty: 'No open load leads back yet',
    emptyHint: 'Loads that fit this truck and start near the drop-off within three days will show here.',
  },
  alerts: {
    subtitle:
      'Once you save a lane, you are told only of new loads on your lanes. Your home page still lists them all.',
    add: 'Add a lane',
    save: 'Save the lane',
    remove: 'Remove',
    from: 'From',
    to: 'To',
    placesHint: 'Leave one of the two empty for anywhere.',
    radius: 'Around each place',
    exactly: 'That place only',
    within: 'Within %{km} km',
    bothWays: 'Both ways',
    anywhere: 'anywhere',
    lane: 'From %{from} to %{to}',
    empty: 'You hear of every load that fits your trucks',
    emptyHint: 'Add the lanes that you run, to hear of those alone.',
    saved: 'Lane saved',
    removed: 'Lane removed',
  },
};
