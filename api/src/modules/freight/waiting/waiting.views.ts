export class UsualWaitView {
  /** From 0. */
  stopIndex!: number;
  /** The median, from the later of the appointment and the arrival to the departure, to the quarter hour. */
  minutes!: number;
  /** How many trips stand behind it. */
  tripCount!: number;
}
