#import "/platform/pdf/sheet.typ": *

#let title = if data.isCreditNote {
  if data.isTaxInvoice { ("Tax credit note", "إشعار دائن ضريبي") } else { ("Credit note", "إشعار دائن") }
} else if data.isTaxInvoice { ("Tax invoice", "فاتورة ضريبية") } else { ("Invoice", "فاتورة") }
#let is-freight = data.type == "freight"
#let note = if is-freight { ([Issued through Luban, as the supplier's agent], [صدرت عبر لُبان بالوكالة عن المورّد]) } else { ([], []) }
#let described(line) = {
  let (en, ar) = line.description
  let prefix = if is-freight { ("", "") } else { ("Platform commission: ", "عمولة المنصة: ") }
  stack(
    spacing: 2.4mm,
    named((nameEn: prefix.first() + en, nameAr: prefix.last() + ar)),
    ..given(line, "name").map(typed),
    ..given(line, "reckoning").map(words => text(8pt, fill: muted, named((nameEn: words.en, nameAr: words.ar)))),
  )
}
#let rate = str(data.vatPercent) + "%"

#show: titled.with(..title, note: note)

#sheet(
  4,
  field([Issue date], [تاريخ الإصدار], data.issueDate),
  field([Supply date], [تاريخ التوريد], data.supplyDate),
  field([Reference], [المرجع], data.reference),
  field([Client's ref.], [مرجع العميل], lines(data, "clientReference")),
  ..if data.isCreditNote {
    (
      table.cell(colspan: 2, field([Against invoice], [عن الفاتورة], data.invoiceNumber)),
      table.cell(colspan: 2, field([Reason], [السبب], lines(data, "reason"))),
    )
  },
)

#parties(([Supplier], [المورّد]), data.issuer, ([Customer], [العميل]), data.recipient)

#table(
  columns: (1fr, auto, auto, auto, auto, auto, auto),
  align: (left,) + (right,) * 6,
  stroke: rule,
  inset: 2.2mm,
  column[Description][الوصف], column[Qty][الكمية], column[Unit price][سعر الوحدة], column[Taxable][الخاضع للضريبة],
  column[Rate][النسبة], column[VAT][الضريبة], column[Total][الإجمالي],
  ..data.lines.map(line => (
    described(line), [1], line.taxableAmount, line.taxableAmount, str(line.vatPercent) + "%", line.vat, line.total,
  ).map(table.cell.with(breakable: false))).flatten(),
)

#if "zeroRateReason" in data {
  sheet(
    2,
    field([VAT treatment], [المعاملة الضريبية], named((nameEn: "Zero-rated: international transport of goods", nameAr: "خاضعة لنسبة الصفر: نقل دولي للبضائع"))),
    field([Customs declaration], [البيان الجمركي], lines(data, "customsNumber")),
  )
}

#totals(
  ([Total without VAT], [الإجمالي دون الضريبة], data.taxableAmount),
  ([VAT at #rate], [ضريبة القيمة المضافة], data.vat),
  if data.isCreditNote { ([Total credited, OMR], [إجمالي المبلغ الدائن (ر.ع.)], data.total) } else { ([Total, OMR], [الإجمالي (ر.ع.)], data.total) },
)
