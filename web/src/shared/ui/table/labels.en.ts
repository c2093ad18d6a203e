export default {
  table: {
    actions: 'Actions on the selected rows',
    selectAll: 'Select all on this page',
    select: 'Select %{name}',
    selected: 'Selected: %{count}',
    hint: 'Tick rows to act on several at once',
    keys: 'Up and Down move between rows, Space ticks one, and Enter goes to the actions.',
    unselect: 'Clear the selection',
    rowActions: 'Actions',
    applies: 'Applies to %{count} of %{total}',
    progress: 'Sent %{count} of %{total}…',
    done: 'Done for %{count} of %{total}',
    failed: 'Failed for %{count} of %{total}',
    skipped: 'Skipped: %{count} of %{total}',
  },
};
