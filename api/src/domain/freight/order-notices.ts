export const ORDER_NOTICES = {
  order_posted: {
    en: 'New order from {from} to {to} that fits your trucks. Trucks wanted: {count}',
    ar: 'طلبية جديدة من {from} إلى {to} تناسب شاحناتك. عدد الشاحنات المطلوبة: {count}',
  },
  order_called_off: {
    en: '{name} called off loads from {from} to {to}. Loads to confirm with a truck and a driver: {count}',
    ar: 'طلبات شحن من {name} من {from} إلى {to}. عدد الشحنات التي تنتظر تأكيدك بشاحنة وسائق: {count}',
  },
  order_offer_received: {
    en: 'New offer of OMR {price} a truck from {name}. Trucks offered: {count}',
    ar: 'عرض جديد من {name} بقيمة {price} ر.ع. للشاحنة. عدد الشاحنات المعروضة: {count}',
  },
  order_offer_accepted: {
    en: '{name} accepted your offer of OMR {price} a truck. Trucks to name, with their drivers, by {text} on {day}: {count}',
    ar: 'تم قبول عرضك بقيمة {price} ر.ع. للشاحنة من {name}. عدد الشاحنات التي عليك تعيينها مع سائقيها قبل الساعة {text} من يوم {day}: {count}',
  },
  order_offer_partly_accepted: {
    en: '{name} accepted a part of your offer of OMR {price} a truck. Trucks to name, with their drivers, by {text} on {day}: {count}',
    ar: 'تم قبول جزء من عرضك بقيمة {price} ر.ع. للشاحنة من {name}. عدد الشاحنات التي عليك تعيينها مع سائقيها قبل الساعة {text} من يوم {day}: {count}',
  },
  order_booked_now: {
    en: '{name} booked at your Book now price of OMR {price}, and the money is held. Trucks that it has yet to name: {count}',
    ar: 'حجز فوري من {name} بسعر {price} ر.ع. للشاحنة، وحُجز المبلغ من رصيدك. عدد الشاحنات بانتظار التعيين: {count}',
  },
  order_filled: {
    en: 'The order needs no more trucks, so what was left of your offer is closed',
    ar: 'اكتملت شاحنات الطلبية، فأُغلق ما تبقّى من عرضك',
  },
  order_closed: {
    en: 'The client needs no more trucks, so what was left of your offer is closed',
    ar: 'لم يعد العميل بحاجة إلى شاحنات أخرى، فأُغلق ما تبقّى من عرضك',
  },
  order_cancelled: {
    en: 'The loads of the order from {from} to {to} that had no truck yet have been cancelled',
    ar: 'أُلغيت شحنات الطلبية من {from} إلى {to} التي لم تُخصَّص لها شاحنة بعد',
  },
  order_expired: {
    en: 'The trucks of your order from {from} to {to} that had no carrier were cancelled, because the pickup time has passed',
    ar: 'أُلغيت الشاحنات التي لم تجد ناقلًا في طلبيتك من {from} إلى {to} لفوات موعد التحميل',
  },
  order_assigned: {
    en: '{name} is naming the trucks and drivers for your order from {from} to {to}',
    ar: 'بدأ تعيين الشاحنات والسائقين لدى {name} لطلبيتك من {from} إلى {to}',
  },
  order_assignments_missed: {
    en: 'Trucks of your order from {from} to {to} were not named in time. Their money is released, and they are receiving offers again',
    ar: 'لم تُعيَّن شاحنات من طلبيتك من {from} إلى {to} في الموعد. فُكّ حجز مبالغها وعادت إلى استقبال العروض',
  },
  order_assignments_missed_late: {
    en: 'Trucks of your order from {from} to {to} were not named before the pickup. They are cancelled, and their money is released',
    ar: 'لم تُعيَّن شاحنات من طلبيتك من {from} إلى {to} قبل موعد التحميل. أُلغيت وفُكّ حجز مبالغها',
  },
  order_awards_lapsed: {
    en: 'You lost loads from {from} to {to}, because you did not name their trucks and drivers in time',
    ar: 'خسرت شحنات من {from} إلى {to} لأنك لم تعيّن شاحناتها وسائقيها في الموعد',
  },
  order_call_offs_timed_out: {
    en: 'Loads that you called off from {from} to {to} were not confirmed in time. You can post them to the market',
    ar: 'لم تُؤكَّد شحنات طلبتها من {from} إلى {to} في الموعد. يمكنك طرحها في السوق',
  },
  order_call_offs_missed: {
    en: 'Call-offs from {from} to {to} lapsed, because you did not confirm them in time',
    ar: 'سقطت طلبات شحن من {from} إلى {to} لأنك لم تؤكدها في الموعد',
  },
  shipment_assigned: {
    en: '{name} named the truck and the driver for your load from {from} to {to}',
    ar: 'تم تعيين الشاحنة والسائق لدى {name} لشحنتك من {from} إلى {to}',
  },
  assignment_missed: {
    en: 'No truck was named in time for your load from {from} to {to}. Your money is released, and it is receiving offers again',
    ar: 'لم تُعيَّن شاحنة في الموعد لشحنتك من {from} إلى {to}. فُكّ حجز المبلغ وعادت إلى استقبال العروض',
  },
  assignment_missed_late: {
    en: 'No truck was named for your load from {from} to {to} before its pickup. It is cancelled, and your money is released',
    ar: 'لم تُعيَّن شاحنة لشحنتك من {from} إلى {to} قبل موعد التحميل. أُلغيت وفُكّ حجز المبلغ',
  },
  award_lapsed: {
    en: 'You lost the load from {from} to {to}, because you did not name a truck and a driver in time',
    ar: 'خسرت الشحنة من {from} إلى {to} لأنك لم تعيّن شاحنة وسائقًا في الموعد',
  },
};
