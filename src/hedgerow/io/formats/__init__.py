"""File formats: from bytes to Arrow tables or arrays."""
