/** These names are stored, so they never change. */
export const STANDINGS = ['approved', 'blocked'] as const;
export type CarrierStanding = (typeof STANDINGS)[number];

/** The audiences that need no list of names, and so can be an account's default. */
export const WIDE_AUDIENCES = ['market', 'verified', 'network'] as const;
export type WideAudience = (typeof WIDE_AUDIENCES)[number];
export type AudienceKind = WideAudience | 'named';

export const CARRIER_INVITATION_DAYS = 30;

/** What counts of a carrier, for one client. */
export interface Onlooker {
  standing?: CarrierStanding;
  isVerified: boolean;
  isNamed?: boolean;
}

/** The one rule of who sees a client's loads, contracts and tenders: the audiences that a carrier belongs to. */
export function audiencesOf({ standing, isVerified, isNamed = false }: Onlooker): AudienceKind[] {
  if (standing === 'blocked') return [];
  const belongs = { market: true, verified: isVerified, network: standing === 'approved', named: isNamed };
  return (Object.keys(belongs) as AudienceKind[]).filter((kind) => belongs[kind]);
}
