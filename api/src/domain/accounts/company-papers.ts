/** What a carrier shows of itself. The names here are stored, so they never change. */
export const PAPER_KINDS = [
  'commercial_registration',
  'identity_card',
  'transport_licence',
  'goods_insurance',
] as const;
export type PaperKind = (typeof PAPER_KINDS)[number];

/** An approved paper is `replaced` once a newer one of its kind is approved. */
export const PAPER_STATUSES = ['pending', 'approved', 'sent_back', 'expired', 'replaced'] as const;
export type PaperStatus = (typeof PAPER_STATUSES)[number];

export const PAPER_WARNING_DAYS = 30;

/** Those that a verification rests on. */
export function papersNeededOf({ isIndependent }: { isIndependent: boolean }): PaperKind[] {
  return [isIndependent ? 'identity_card' : 'commercial_registration', 'transport_licence'];
}

export function papersAskedOf(carrier: { isIndependent: boolean }): PaperKind[] {
  return [...papersNeededOf(carrier), 'goods_insurance'];
}
