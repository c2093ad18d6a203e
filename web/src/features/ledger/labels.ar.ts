import type en from './labels.en';

export default {
  credit: {
    title: 'الرصيد',
    earnings: 'مستحقاتك',
    price: 'السعر',
    vat: 'ضريبة القيمة المضافة',
    total: 'الإجمالي',
    commission: 'عمولة لُبان',
    commissionVat: 'ضريبة العمولة',
    net: 'صافي مستحقك',
    youWillReceive: 'ما ستحصل عليه',
    available: 'الرصيد المتاح',
    left: 'المتبقي بعد القبول',
    missing: 'ينقصك %{amount} ر.ع. يمكنك إضافة رصيد من صفحة الفواتير.',
    cost: {
      title: 'ما ستدفعه',
      vatIfAny: 'الضريبة، إن فرضها الناقل',
      atMost: 'الحد الأقصى',
    },
    deduction: 'خصم متفق عليه',
    now: 'الآن',
    ifAccepted: 'عند القبول',
    payByCard: 'ادفع %{amount} ر.ع. بالبطاقة',
  },
  errors: {
    unknown_client: 'لا يوجد عميل بهذه البيانات',
    credit_insufficient: 'الرصيد غير كافٍ',
    bank_reference_exist: 'سبق تسجيل إيصال بهذا المرجع البنكي',
    unknown_carrier: 'لا يوجد ناقل بهذا المعرّف',
    account_overdue: 'لديك كشف تجاوز موعد استحقاقه بأكثر من سبعة أيام. سدّده لتتمكن من حجز رحلات جديدة.',
    refund_above_credit: 'لا يمكن استرداد إلا الرصيد غير المحجوز',
  },
  timeline: {
    receipt_recorded: 'استلام دفعة',
    refund_recorded: 'سُجّل استرداد',
    balance_adjusted: 'سُوّي الرصيد',
  },
} satisfies typeof en;
