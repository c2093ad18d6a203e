#import "/platform/pdf/sheet.typ": *

#let rate-card(lanes) = {
  set text(8.5pt)
  table(
    columns: (1fr, 1fr, 1.5fr, auto, auto, auto),
    align: (left, left, left, right, right, right),
    stroke: rule,
    inset: 2mm,
    table.header(
      column[From][من], column[To][إلى], column[Truck][الشاحنة],
      column[Loads a month][شحنات الشهر], column[At most][الحد الأقصى], column[OMR a load][ر.ع. للشحنة],
    ),
    ..lanes.map(lane => (
      ..(lane.origin, lane.destination, lane.truckType).map(entry => table.cell(breakable: false, named(entry))),
      if lane.loadsPerMonth == 0 { stack(spacing: 2.4mm, [Backup], arabic[احتياطي]) } else [#lane.loadsPerMonth],
      [#lane.maxLoadsPerMonth],
      text(weight: 600, lane.price),
      ..given(lane, "note").map(note => table.cell(colspan: 6, typed(note))),
    )).flatten(),
  )
}
