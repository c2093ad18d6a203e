export const trustErrors = {
  not_delivered_yet: 'A trip can be rated once it is delivered',
  already_rated: 'Your side has already rated this trip',
  rating_closed: 'Rating closed a week after the delivery',
  message_empty: 'Write a message or attach a file',
  thread_closed: 'This conversation is closed',
  not_in_dispute: 'A conversation can be read only during a dispute',
};
