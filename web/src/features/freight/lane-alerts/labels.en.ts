export default {
  laneAlerts: {
    title: 'Lane alerts',
    subtitle:
      'Once you save a lane, you are told only of new loads on your lanes. The load board still lists them all.',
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
  errors: {
    too_many_alerts: 'You can save up to 20 lanes. Remove one first',
  },
};
