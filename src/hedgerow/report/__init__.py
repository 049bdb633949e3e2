"""HTML reports: self-contained pages that load no other file and run no script.

`pages` renders them. Each other module computes the plain values of one section, which a template
lays out. Jinja escapes every value, so users' text is never markup.
"""
