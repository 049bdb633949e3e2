"""Encoding typed columns as numeric features.

`TableEncoder` groups a table's columns by type, and fits one immutable `ColumnEncoding` for each
group. An encoding reads its group through `Columns`, so one implementation serves both data frames
and single records.
"""
