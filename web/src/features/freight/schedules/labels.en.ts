export default {
  schedules: {
    title: 'Schedules',
    empty: 'No schedule is set',
    emptyHint: 'A schedule calls off the same loads every week by itself, three days ahead.',
    howItWorks:
      'Loads are called off three days ahead, from tomorrow on. Those already made stay when a schedule is changed, paused or removed.',
    add: 'Add a schedule',
    edit: 'Edit the schedule',
    save: 'Save the schedule',
    pause: 'Pause',
    resume: 'Resume',
    remove: 'Remove',
    removeTitle: 'Remove the schedule',
    removeConsequence:
      'It will call off no more loads. Those it has already made stay, until you cancel them. A new schedule of the same load takes them over.',
    pattern: 'Every week',
    field: {
      weekdays: 'Pickup days',
      count: 'Loads each day',
      tripDays: 'Days to drop-off',
      skipDates: 'Dates to skip (optional)',
    },
    tripDaysHint: '0 for the day of the pickup',
    sameDay: 'Same day',
    skip: 'Skip it',
    unskip: 'Do not skip %{date}',
    skipped: 'Skipped dates',
    standing: {
      notice:
        'Loads called off for a skipped date, or by a removed schedule: %{count}. Their trucks will come unless you cancel them.',
      title: 'Cancel the loads that are no longer scheduled?',
      consequence:
        'These were called off before their date was skipped or their schedule removed. If you go back, they stay and are charged as usual.',
      fees: 'Cancellation fees',
      cancel: 'Cancel these loads',
    },
    nextDate: 'Next loads to be made',
    noNextDate: 'None within the term',
    stalled:
      'The next loads could not be called off. The schedule tries again every minute, and goes on once this is put right.',
    state: {
      active: 'Active',
      paused: 'Paused',
      stalled: 'Held up',
    },
    done: {
      save: 'The schedule has been saved',
      cancelSkipped: 'The loads have been cancelled',
      pause: 'The schedule is paused',
      resume: 'The schedule is running again',
      remove: 'The schedule has been removed',
    },
    sharedOnLane:
      'Each load goes to the lane’s carrier that is furthest below its share, at that carrier’s rate.',
  },
  errors: {
    schedule_changed: 'The schedule has changed since you opened it.',
    too_many_schedules: 'A contract can have at most ten schedules.',
  },
  timeline: {
    schedule_set: 'Schedule set',
    schedule_removed: 'Schedule removed',
  },
};
