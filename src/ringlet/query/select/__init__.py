"""SELECT. A *source* reads chunks of records; a *page* filters, limits and groups them; a selection makes the rows."""
