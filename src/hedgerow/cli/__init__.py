"""The ``hedgerow`` command: arguments, messages and exit codes."""
