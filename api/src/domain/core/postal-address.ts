/** In the parts that an e-invoice asks for. The country is Oman. */
export const ADDRESS_PARTS = ['line1', 'line2', 'line3', 'city', 'postcode'] as const;
export type PostalAddress = Record<(typeof ADDRESS_PARTS)[number], string>;
