export const SHIPMENT_NOTICES = {
  shipment_posted: {
    en: 'New load from {from} to {to} that fits one of your trucks',
    ar: 'شحنة جديدة من {from} إلى {to} تناسب إحدى شاحناتك',
  },
  shipment_edited_by_admin: {
    en: 'An administrator edited your shipment',
    ar: 'عدّلت إدارة المنصة شحنتك',
  },
  shipment_contacts_edited: {
    en: 'The contacts or the reference of your trip have changed',
    ar: 'تغيّرت بيانات التواصل أو الرقم المرجعي لرحلتك',
  },
  shipment_offer_received: {
    en: 'New offer of OMR {price} from {name} on your shipment',
    ar: 'عرض جديد على شحنتك من {name} بقيمة {price} ر.ع.',
  },
  shipment_offer_accepted: {
    en: '{name} accepted your offer of OMR {price}, and your truck and driver are booked',
    ar: 'تم قبول عرضك بقيمة {price} ر.ع. من {name}، وحُجزت الشاحنة والسائق',
  },
  shipment_awarded_elsewhere: {
    en: 'Your offer has been rejected: the load went to another carrier',
    ar: 'تم رفض عرضك بعد إسناد الشحنة إلى ناقل آخر',
  },
  order_still_open: {
    en: 'The load that you named your truck for went to another carrier. Its order still needs trucks, so you can offer again',
    ar: 'أُسندت الشحنة التي سمّيت لها شاحنتك إلى ناقل آخر. ما زالت طلبيتها بحاجة إلى شاحنات، ويمكنك تقديم عرض جديد',
  },
  container_edited: {
    en: 'The container details of your trip have changed. {text}',
    ar: 'تغيّرت بيانات الحاوية في رحلتك. {text}',
  },
  shipment_offer_closed: {
    en: 'The shipment you made an offer on has been cancelled',
    ar: 'أُلغيت الشحنة التي قدّمت عليها عرضك',
  },
  shipment_offer_lapsed: {
    en: 'Your offer lapsed, because the pickup time has passed',
    ar: 'انتهت صلاحية عرضك لفوات موعد التحميل',
  },
  shipment_crew_swapped: {
    en: 'The truck or the driver of the trip has changed, and so has the driver link',
    ar: 'تغيّرت شاحنة الرحلة أو سائقها، وتغيّر معها رابط السائق',
  },
  shipment_crew_changed: {
    en: 'The truck or the driver of your shipment has changed',
    ar: 'تغيّرت شاحنة شحنتك أو سائقها',
  },
  shipment_at_pickup: {
    en: 'The truck has arrived at the pickup in {from}',
    ar: 'وصلت الشاحنة إلى موقع التحميل في {from}',
  },
  shipment_loaded: {
    en: 'Your shipment is loaded and on its way to {to}',
    ar: 'تم تحميل شحنتك وهي في طريقها إلى {to}',
  },
  shipment_at_drop_off: {
    en: 'The truck has arrived at the drop-off in {to}',
    ar: 'وصلت الشاحنة إلى موقع التسليم في {to}',
  },
  shipment_awaits_confirmation: {
    en: 'Your shipment was delivered. Check the proof, then confirm or dispute it',
    ar: 'تم تسليم شحنتك. راجع إثبات التسليم ثم أكّد الاستلام أو قدّم اعتراضًا',
  },
  shipment_delivered: {
    en: 'Your driver delivered the load in {to}',
    ar: 'سلّم سائقك الشحنة في {to}',
  },
  shipment_charged: {
    en: 'Your shipment has been settled, and you were charged OMR {total}',
    ar: 'تمت تسوية شحنتك وخُصم من رصيدك {total} ر.ع.',
  },
  shipment_earned: {
    en: 'The delivery has been settled, and you earned OMR {earnings}',
    ar: 'تمت تسوية الشحنة واستحققت {earnings} ر.ع.',
  },
  shipment_disputed: {
    en: '{name} disputes the delivery. The money stays held until an administrator decides',
    ar: 'اعتراض على التسليم من {name}. يبقى المبلغ محجوزًا إلى أن تبتّ فيه إدارة المنصة',
  },
  shipment_cancelled: {
    en: 'The shipment from {from} to {to} has been cancelled',
    ar: 'أُلغيت الشحنة من {from} إلى {to}',
  },
  shipment_backed_out: {
    en: '{name} backed out. Your money is released, and the shipment is receiving offers again',
    ar: 'انسحاب {name} من الرحلة. فُكّ حجز المبلغ وعادت الشحنة إلى استقبال العروض',
  },
  shipment_abandoned: {
    en: '{name} backed out after the pickup time. The shipment is cancelled, and your money is released',
    ar: 'انسحاب {name} بعد موعد التحميل. أُلغيت الشحنة وفُكّ حجز المبلغ',
  },
  shipment_expired: {
    en: 'Your shipment was cancelled, because its pickup time passed with no offer accepted',
    ar: 'أُلغيت شحنتك لفوات موعد التحميل دون قبول أي عرض',
  },
  book_now_set: {
    en: 'The load you made an offer on can now be booked at once for OMR {price}',
    ar: 'أصبحت الشحنة التي قدّمت عليها عرضك متاحة للحجز الفوري بسعر {price} ر.ع.',
  },
  shipment_booked_now: {
    en: '{name} booked your load from {from} to {to} at your Book now price, and the money is held',
    ar: 'حُجزت شحنتك من {from} إلى {to} بسعر الحجز الفوري لدى {name}، وحُجز المبلغ من رصيدك',
  },
  book_now_unfunded: {
    en: 'A carrier tried to book your load at OMR {price}, but the money could not be held. Check your credit and any overdue bill',
    ar: 'حاول ناقل حجز شحنتك بسعر {price} ر.ع. وتعذّر حجز المبلغ. راجع رصيدك وأي كشف حساب متأخر',
  },
  shipment_awaits_checking: {
    en: 'Your shipment was reported as delivered. Check the proof and confirm it, or an administrator will look at it before anything is paid',
    ar: 'سُجّل تسليم شحنتك. راجع إثبات التسليم وأكّد الاستلام، وإلا راجعته إدارة المنصة قبل دفع أي مبلغ',
  },
  shipment_delivered_in_dispute: {
    en: 'The shipment that you disputed was reported as delivered. The money stays held until an administrator decides',
    ar: 'سُجّل تسليم الشحنة التي اعترضت عليها. يبقى المبلغ محجوزًا إلى أن تبتّ فيه إدارة المنصة',
  },
  shipment_referred: {
    en: "The delivery from {from} to {to} was not confirmed, and needs an administrator's check. The money stays held until then",
    ar: 'لم يُؤكَّد تسليم الشحنة من {from} إلى {to} ويحتاج إلى مراجعة إدارة المنصة. يبقى المبلغ محجوزًا حتى ذلك الحين',
  },
  trip_disputed: {
    en: '{name} disputes the trip from {from} to {to}, which is still on its way. An administrator will decide',
    ar: 'اعتراض من {name} على الرحلة من {from} إلى {to} وهي في الطريق. ستبتّ فيه إدارة المنصة',
  },
  trip_resumed: {
    en: 'An administrator closed the dispute, and the trip from {from} to {to} goes on: {text}',
    ar: 'أغلقت إدارة المنصة الاعتراض، وتستمر الرحلة من {from} إلى {to}: {text}',
  },
  shipment_written_off: {
    en: 'The trip from {from} to {to} was cancelled free of charge, because it was not loaded within a week of its pickup',
    ar: 'أُلغيت الرحلة من {from} إلى {to} دون رسوم لأنها لم تُحمَّل خلال أسبوع من موعدها',
  },
  offer_crew_changed: {
    en: 'The truck or the driver in the offer from {name} has changed',
    ar: 'تغيّرت الشاحنة أو السائق في عرض {name}',
  },
  offer_crew_busy: {
    en: 'Your offer cannot be accepted, because its truck or driver is now booked for those days. Edit or withdraw it',
    ar: 'لا يمكن قبول عرضك لأن شاحنته أو سائقه محجوز في تلك الأيام. عدّل العرض أو اسحبه',
  },
  offer_crew_unfit: {
    en: 'Your offer cannot be accepted, because its truck or driver is archived, does not fit the load or has an expired paper. Edit or withdraw it',
    ar: 'لا يمكن قبول عرضك لأن شاحنته أو سائقه مؤرشف أو لا يناسب الشحنة أو انتهت إحدى وثائقه. عدّل العرض أو اسحبه',
  },
  offer_out_of_time: {
    en: 'Your offer cannot be accepted, because its delivery time has passed. Edit or withdraw it',
    ar: 'لا يمكن قبول عرضك لفوات موعد التسليم فيه. عدّل العرض أو اسحبه',
  },
  offer_client_suspended: {
    en: 'Your offer cannot be accepted for now, because the client’s account is suspended',
    ar: 'لا يمكن قبول عرضك حاليًا لأن حساب العميل موقوف',
  },
  offer_stands_again: {
    en: 'Your offer can be accepted again',
    ar: 'يمكن قبول عرضك من جديد',
  },
  driver_link_renewed: {
    en: 'The trip has a new driver link, and the old one no longer works',
    ar: 'صدر للرحلة رابط سائق جديد، ولم يعد الرابط السابق يعمل',
  },
  cancellation_charged: {
    en: 'The shipment from {from} to {to} has been cancelled, and you were charged a cancellation fee of OMR {total}',
    ar: 'أُلغيت الشحنة من {from} إلى {to}، وخُصمت من رصيدك رسوم إلغاء قدرها {total} ر.ع.',
  },
  cancellation_earned: {
    en: 'The shipment from {from} to {to} has been cancelled, and you earned OMR {earnings} from the cancellation fee',
    ar: 'أُلغيت الشحنة من {from} إلى {to}، واستحققت {earnings} ر.ع. من رسوم الإلغاء',
  },
  cancellation_free: {
    en: 'The shipment from {from} to {to} has been cancelled, with no cancellation fee',
    ar: 'أُلغيت الشحنة من {from} إلى {to} دون رسوم إلغاء',
  },
  shipment_settled_free: {
    en: 'The dispute has been settled, and nothing is paid for the delivery',
    ar: 'سُوّي الاعتراض، ولن يُدفع أي مبلغ عن الشحنة',
  },
};
