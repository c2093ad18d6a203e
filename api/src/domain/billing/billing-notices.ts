export const BILLING_NOTICES = {
  top_up_reported: {
    en: '{name} reported a bank transfer of OMR {total}',
    ar: 'بلاغ من {name} بتحويل بنكي قيمته {total} ر.ع.',
  },
  top_up_refused: {
    en: 'Your reported transfer of OMR {total} was refused: {text}',
    ar: 'رُفض بلاغ تحويلك بقيمة {total} ر.ع.: {text}',
  },
  credit_note_received: {
    en: 'A credit note returned OMR {total} to you',
    ar: 'أُعيد إليك {total} ر.ع. بموجب إشعار دائن',
  },
  credit_note_issued: {
    en: 'A credit note took OMR {earnings} from your earnings',
    ar: 'خُصم {earnings} ر.ع. من مستحقاتك بموجب إشعار دائن',
  },
  bill_closed: {
    en: 'Your bill for the period is ready, with a total of OMR {total}',
    ar: 'صدر كشف حسابك عن الفترة بإجمالي {total} ر.ع.',
  },
  statement_closed: {
    en: 'Your statement for the period is ready, with earnings of OMR {total}',
    ar: 'صدر كشف مستحقاتك عن الفترة بإجمالي {total} ر.ع.',
  },
  payout_paid: {
    en: 'OMR {total} has been paid to your bank account',
    ar: 'حُوّل {total} ر.ع. إلى حسابك البنكي',
  },
  payout_failed: {
    en: 'The bank returned your payout of OMR {total}, which is back in your earnings: {text}',
    ar: 'أعاد البنك دفعتك بقيمة {total} ر.ع. ورُدّت إلى مستحقاتك: {text}',
  },
  approval_requested: {
    en: '{name} asks for your approval of a movement of money',
    ar: 'طلب من {name} للموافقة على حركة مالية',
  },
  approval_granted_in_part: {
    en: '{name} approved your payout run, but some of it could no longer be paid',
    ar: 'تمت الموافقة على دورة الدفع من {name}، وتعذّر دفع جزء منها',
  },
  approval_granted: {
    en: '{name} approved your request, and it has been carried out',
    ar: 'تمت الموافقة على طلبك من {name} وتنفيذه',
  },
  approval_declined: { en: '{name} declined your request', ar: 'رُفض طلبك من {name}' },
  card_payment_doubtful: {
    en: 'A card payment of OMR {total} could not be credited, and needs a look',
    ar: 'تعذر قيد دفعة بالبطاقة بقيمة {total} ر.ع. وتحتاج إلى مراجعة',
  },
  card_payment_held: {
    en: 'Your card payment of OMR {total} has not been credited, and is being looked into',
    ar: 'لم تُقيَّد دفعتك بالبطاقة بقيمة {total} ر.ع. وهي قيد المراجعة',
  },
};
