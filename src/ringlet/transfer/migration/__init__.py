"""`ringlet migrate`: schema and data from one target to another, through CQL alone.

    sides, catalog          the two databases, and their schemas
    plan, rehearsal         what is to be done, and what the destination would say to it
    parts, scans            a table's rows as cells; token ranges of them, page by page
    writes, copying         the statements that make a row again; getting them applied once
    comparing               what differs
    run, options            the order of it all
    journal, pace, report   the file that resumes it; the rate limit and stopping; what it prints

Values stay wire bytes. Only a row that differs is ever decoded, to name it.
"""
