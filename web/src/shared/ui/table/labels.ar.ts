export default {
  table: {
    actions: 'إجراءات على الصفوف المحددة',
    selectAll: 'تحديد كل صفوف هذه الصفحة',
    select: 'تحديد %{name}',
    selected: 'المحدد: %{count}',
    hint: 'حدد صفوفًا لتنفيذ إجراء عليها دفعة واحدة',
    keys: 'تنقّل بين الصفوف بسهمي الأعلى والأسفل، وحدد بمفتاح المسافة، وانتقل إلى الإجراءات بمفتاح الإدخال.',
    unselect: 'إلغاء التحديد',
    rowActions: 'الإجراءات',
    applies: 'ينطبق على %{count} من %{total}',
    progress: 'تم إرسال %{count} من %{total}…',
    done: 'تم التنفيذ على %{count} من %{total}',
    failed: 'تعذّر التنفيذ على %{count} من %{total}',
    skipped: 'تم تخطي %{count} من %{total}',
  },
};
