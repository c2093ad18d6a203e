export const CALL_OFF_NOTICES = {
  call_off_received: {
    en: '{name} called off a load from {from} to {to}. Confirm it with a truck and a driver',
    ar: 'طلب شحن من {name} من {from} إلى {to}. أكّده بشاحنة وسائق',
  },
  call_offs_received: {
    en: 'Loads from the contract’s schedule that wait for your confirmation: {count}',
    ar: 'شحنات من جدول العقد بانتظار تأكيدك: {count}',
  },
  call_offs_scheduled: {
    en: 'Loads that your schedule has called off: {count}',
    ar: 'الشحنات التي طلبها جدولك: {count}',
  },
  schedule_set: {
    en: '{name} set or changed a schedule of loads from {from} to {to}',
    ar: 'جدول شحنات جديد أو معدَّل من {name}، من {from} إلى {to}',
  },
  schedule_removed: {
    en: '{name} removed a schedule of loads from {from} to {to}',
    ar: 'حُذف جدول شحنات {name} من {from} إلى {to}',
  },
  schedule_stalled: {
    en: 'Your schedule could not call off all its loads for {day}. Open the contract to see why',
    ar: 'تعذّر على جدولك طلب كل شحنات يوم {day}. افتح العقد لمعرفة السبب',
  },
  call_off_confirmed: {
    en: '{name} confirmed your load from {from} to {to}',
    ar: 'تم تأكيد شحنتك من {from} إلى {to} من {name}',
  },
  call_off_declined: {
    en: '{name} declined your load from {from} to {to}. You can post it to the market',
    ar: 'اعتذار من {name} عن شحنتك من {from} إلى {to}. يمكنك طرحها في السوق',
  },
  call_off_timed_out: {
    en: 'Your load from {from} to {to} was not confirmed in time. You can post it to the market',
    ar: 'لم تُؤكَّد شحنتك من {from} إلى {to} في الموعد. يمكنك طرحها في السوق',
  },
  call_off_passed_on: {
    en: 'Your load from {from} to {to} was not taken, and has passed to {name} at OMR {price}',
    ar: 'لم تُقبل شحنتك من {from} إلى {to}، فانتقلت إلى {name} بسعر {price} ر.ع.',
  },
  call_off_fell_to_market: {
    en: 'No carrier of the lane took your load from {from} to {to}, so it is now open for offers',
    ar: 'لم يقبل أي من ناقلي المسار شحنتك من {from} إلى {to}، فطُرحت لاستقبال العروض',
  },
  call_off_missed: {
    en: 'The call-off from {from} to {to} lapsed, because you did not confirm it in time',
    ar: 'سقط طلب الشحن من {from} إلى {to} لأنك لم تؤكده في الموعد',
  },
  call_offs_timed_out: {
    en: 'Scheduled loads for {day} were not confirmed in time. You can post them to the market',
    ar: 'لم تُؤكَّد شحنات مجدولة ليوم {day} في الموعد. يمكنك طرحها في السوق',
  },
  call_offs_missed: {
    en: 'Scheduled loads for {day} lapsed, because you did not confirm them in time',
    ar: 'سقطت شحنات مجدولة ليوم {day} لأنك لم تؤكدها في الموعد',
  },
  call_off_dropped: {
    en: '{name} backed out of your load from {from} to {to}. You can post it to the market',
    ar: 'انسحاب {name} من شحنتك من {from} إلى {to}. يمكنك طرحها في السوق',
  },
  call_off_settled: {
    en: 'The delivery has been settled under the monthly fee of its contract',
    ar: 'تمت تسوية الشحنة ضمن الرسوم الشهرية لعقدها',
  },
};
