"""The referee's desk: lines in, answers out. The rules are the table's, and saving is the record's."""
