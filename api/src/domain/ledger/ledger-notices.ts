export const LEDGER_NOTICES = {
  receipt_recorded: {
    en: 'Your transfer of OMR {total} has been added to your credit',
    ar: 'أُضيف تحويلك بقيمة {total} ر.ع. إلى رصيدك',
  },
  card_payment_received: {
    en: 'Your card payment of OMR {total} has been added to your credit',
    ar: 'أُضيفت دفعتك بالبطاقة بقيمة {total} ر.ع. إلى رصيدك',
  },
  refund_recorded: {
    en: 'OMR {total} of your credit has been refunded to your bank account',
    ar: 'أُعيد {total} ر.ع. من رصيدك إلى حسابك البنكي',
  },
  balance_raised: {
    en: 'An adjustment added OMR {total} to your balance: {text}',
    ar: 'أُضيف {total} ر.ع. إلى رصيدك بتسوية: {text}',
  },
  balance_lowered: {
    en: 'An adjustment took OMR {total} from your balance: {text}',
    ar: 'خُصم {total} ر.ع. من رصيدك بتسوية: {text}',
  },
};
