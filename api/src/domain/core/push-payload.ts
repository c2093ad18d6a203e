/** What a push message holds. Service workers of earlier releases read it too, so fields are only added. */
export interface PushPayload {
  text: string;
  /** The page that a tap opens. */
  url: string;
  lang: string;
  tag: string;
}
