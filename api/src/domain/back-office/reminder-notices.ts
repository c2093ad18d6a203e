export const REMINDERS = {
  reminder_to_sign: {
    en: 'A contract has been waiting for your signature since {day}',
    ar: 'عقد بانتظار توقيعك منذ {day}',
  },
  reminder_to_award: {
    en: 'A signed contract has been waiting for your award since {day}',
    ar: 'عقد موقّع بانتظار ترسيتك منذ {day}',
  },
  reminder_no_offers: {
    en: 'Your load from {from} to {to} has no offers, and its pickup is near. A later pickup or another truck type may help',
    ar: 'لا عروض على شحنتك من {from} إلى {to} وقد اقترب موعد التحميل. قد يفيد تأخير الموعد أو تغيير نوع الشاحنة',
  },
  reminder_pickup_tomorrow: {
    en: 'The load from {from} to {to} is to be picked up tomorrow, {day}',
    ar: 'موعد تحميل الشحنة من {from} إلى {to} غدًا، {day}',
  },
  reminder_pickups_tomorrow: {
    en: 'Scheduled loads of this contract are to be picked up tomorrow, {day}',
    ar: 'موعد تحميل شحنات مجدولة من هذا العقد غدًا، {day}',
  },
  reminder_delivery_late: {
    en: 'The load from {from} to {to} was due on {day}, and has not been delivered',
    ar: 'كان موعد تسليم الشحنة من {from} إلى {to} في {day} ولم تُسلَّم بعد',
  },
  reminder_call_offs_lapsing: {
    en: 'Call-offs that lapse unless you confirm them by {text} on {day}: {count}',
    ar: 'طلبات شحن تسقط ما لم تؤكدها قبل الساعة {text} من يوم {day}: {count}',
  },
  reminder_contract_ending: { en: 'The contract ends on {day}', ar: 'ينتهي العقد في {day}' },
  reminder_to_renew: {
    en: 'The contract ends on {day}. You can renew it from its page',
    ar: 'ينتهي العقد في {day}. يمكنك تجديده من صفحته',
  },
  reminder_bill_due: {
    en: 'OMR {total} of your bill is due on {day}',
    ar: 'يستحق من كشف حسابك مبلغ {total} ر.ع. في {day}',
  },
  reminder_bill_overdue: {
    en: 'OMR {total} of your bill was due on {day}. Seven days after it is overdue, new bookings stop until it is paid',
    ar: 'استحق من كشف حسابك مبلغ {total} ر.ع. في {day}. تتوقف الحجوزات الجديدة بعد سبعة أيام من التأخر إلى حين السداد',
  },
  reminder_company_paper: {
    en: 'One of your company papers expires on {day}. Upload the new one before then',
    ar: 'تنتهي صلاحية أحد مستندات منشأتك في {day}. ارفع المستند الجديد قبل ذلك',
  },
  reminder_registrationExpiry: {
    en: 'The registration of the truck {name} expires on {day}',
    ar: 'تنتهي ملكية الشاحنة {name} في {day}',
  },
  reminder_insuranceExpiry: {
    en: 'The insurance of the truck {name} expires on {day}',
    ar: 'ينتهي تأمين الشاحنة {name} في {day}',
  },
  reminder_operatingCardExpiry: {
    en: 'The operating card of the truck {name} expires on {day}',
    ar: 'تنتهي بطاقة تشغيل الشاحنة {name} في {day}',
  },
  reminder_licenceExpiry: {
    en: 'The licence of the driver {name} expires on {day}',
    ar: 'تنتهي رخصة السائق {name} في {day}',
  },
  reminder_not_loaded: {
    en: 'The load from {from} to {to} was to be picked up on {day}, and is not loaded. It is cancelled a week after that day',
    ar: 'كان موعد تحميل الشحنة من {from} إلى {to} في {day} ولم تُحمَّل بعد. وتُلغى بعد أسبوع من ذلك اليوم',
  },
  reminder_not_delivered: {
    en: 'The load from {from} to {to} is more than two days late. Its client can dispute the trip, and the administrators have been told',
    ar: 'تأخر تسليم الشحنة من {from} إلى {to} أكثر من يومين. يمكن للعميل الاعتراض على الرحلة، وقد أُبلغت إدارة المنصة',
  },
  reminder_to_assign: {
    en: 'Loads that you lose unless you name their trucks and drivers by {text} on {day}: {count}',
    ar: 'شحنات تخسرها ما لم تعيّن شاحناتها وسائقيها قبل الساعة {text} من يوم {day}: {count}',
  },
  reminder_papers_missing: {
    en: 'The load from {from} to {to} is to be picked up on {day}, and not all its border papers are ticked',
    ar: 'موعد تحميل الشحنة من {from} إلى {to} في {day} ولم تكتمل قائمة مستندات الحدود',
  },
  reminder_waiting_costs: {
    en: 'The truck is still waiting in {place}. From {text} local time, waiting costs OMR {price} an hour',
    ar: 'ما زالت الشاحنة تنتظر في {place}. من الساعة {text} بالتوقيت المحلي يُحتسب الانتظار بسعر {price} ر.ع. للساعة',
  },
  reminder_deduction_unanswered: {
    en: 'Your deduction has no answer yet. The full freight is paid at {text} on {day}, unless you dispute the delivery first',
    ar: 'لم يصل ردّ على الخصم الذي اقترحته. ستُدفع الأجرة كاملة الساعة {text} يوم {day} ما لم تعترض على التسليم قبل ذلك',
  },
  reminder_free_time: {
    en: 'The free time of the container from {from} ends on {day}, and it is not back yet',
    ar: 'تنتهي فترة السماح للحاوية القادمة من {from} في {day} ولم تُعَد بعد',
  },
};
